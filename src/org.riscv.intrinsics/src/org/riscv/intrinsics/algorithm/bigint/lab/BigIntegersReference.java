package org.riscv.intrinsics.algorithm.bigint.lab;

import org.riscv.intrinsics.algorithm.bigint.BigIntegers;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** Each contract by its definition in whole numbers. A size is the bytes of the first factor. */
public final class BigIntegersReference extends Reference {
    public BigIntegersReference(Contract contract) {
        super(contract);
    }

    @Override
    public int greatestSize() {
        boolean isMontgomery = contract().arguments().contains(BigIntegers.MODULUS);
        return BigIntegers.MOST_WORDS * Integer.BYTES + (isMontgomery ? 0 : 24);
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = state.copy();
        int words = Math.max(length, contract().unit()) / Integer.BYTES;
        boolean mayBeEmpty =
                !contract().arguments().contains(BigIntegers.Y)
                        && !contract().arguments().contains(BigIntegers.SQUARE);
        call.putInts(BigIntegers.X_LENGTH, mayBeEmpty ? length / Integer.BYTES : words);
        // At an odd size the typical lengths differ, so that a binding which swaps them is caught.
        call.putInts(
                BigIntegers.Y_LENGTH,
                draw.typical() ? words + words % 2 : 1 + draw.open().nextInt(words + 12));
        call.putInts(BigIntegers.Z_LENGTH, 2 * words);
        call.putInts(BigIntegers.END, length / Integer.BYTES + draw.open().nextInt(4));
        call.putInts(BigIntegers.WORDS, words);
        call.putInts(BigIntegers.COUNT, length / Integer.BYTES);
        call.putInts(BigIntegers.INDEX, draw.open().nextInt(2));
        call.putInts(BigIntegers.BITS, draw.secret().nextInt(1, Integer.SIZE));
        call.put(BigIntegers.FACTOR, draw.data(Integer.BYTES));
        for (Argument argument : contract().arguments()) {
            Extent span = argument.span();
            if (span != null) {
                call.putInts(argument, words(draw, call.of(span)));
            }
        }
        if (contract().arguments().contains(BigIntegers.MODULUS)) {
            drawResidues(call, draw);
        }
        return call;
    }

    /** The special ones are made of words that carry far, or stop a carry. */
    private static int[] words(Draw draw, int count) {
        int[] awkward = {0, -1, -1, -1, 1, -2, Integer.MIN_VALUE};
        return draw.secret()
                .ints(count)
                .map(
                        word ->
                                switch (draw.fill()) {
                                    case RANDOM -> word;
                                    case ZEROS -> 0;
                                    case ONES -> -1;
                                    case SPECIAL -> awkward[Math.floorMod(word, awkward.length)];
                                })
                .toArray();
    }

    /**
     * A factor is just under the modulus, or any below it, or one that HotSpot's own stub has left
     * above it.
     */
    private void drawResidues(Values call, Draw draw) {
        BigInteger modulus = number(call, BigIntegers.MODULUS).setBit(0);
        put(call, BigIntegers.MODULUS, modulus);
        call.putLongs(
                BigIntegers.INVERSE,
                modulus.negate().modInverse(BigInteger.ONE.shiftLeft(Long.SIZE)).longValue());
        for (Argument factor : List.of(BigIntegers.A, BigIntegers.B)) {
            int kind = draw.typical() ? 0 : draw.open().nextInt(4);
            if (contract().arguments().contains(factor) && kind < 3) {
                put(
                        call,
                        factor,
                        kind == 2
                                ? modulus.subtract(BigInteger.ONE)
                                : number(call, factor).mod(modulus));
            }
        }
    }

    @Override
    public void apply(Values call, Draw draw) {
        Contract contract = contract();
        if (contract.equals(BigIntegers.MULTIPLY)) {
            put(
                    call,
                    BigIntegers.PRODUCT,
                    number(call, BigIntegers.X).multiply(number(call, BigIntegers.Y)));
        } else if (contract.equals(BigIntegers.SQUARE_X)) {
            put(call, BigIntegers.SQUARE, number(call, BigIntegers.X).pow(2));
        } else if (contract.equals(BigIntegers.MULTIPLY_ADD)) {
            BigInteger sum =
                    number(call, BigIntegers.X)
                            .multiply(number(call, BigIntegers.FACTOR))
                            .add(number(call, BigIntegers.SUM));
            put(call, BigIntegers.SUM, sum);
            call.putInts(
                    Values.RESULT,
                    sum.shiftRight(Integer.SIZE * call.integer(BigIntegers.X_LENGTH)).intValue());
        } else if (contract.arguments().contains(BigIntegers.MODULUS)) {
            put(call, BigIntegers.RESIDUE, montgomery(call));
        } else {
            int bits = call.integer(BigIntegers.BITS);
            int right = contract.equals(BigIntegers.SHIFT_LEFT) ? Integer.SIZE - bits : bits;
            put(
                    call,
                    contract.arguments().getFirst(),
                    number(call, BigIntegers.OLD).shiftRight(right));
        }
    }

    private BigInteger montgomery(Values call) {
        BigInteger modulus = number(call, BigIntegers.MODULUS);
        Argument second =
                contract().arguments().contains(BigIntegers.B) ? BigIntegers.B : BigIntegers.A;
        BigInteger product = number(call, BigIntegers.A).multiply(number(call, second));
        BigInteger r = BigInteger.ONE.shiftLeft(Integer.SIZE * call.integer(BigIntegers.WORDS));
        BigInteger multiple = product.negate().multiply(modulus.modInverse(r)).mod(r);
        BigInteger reduced = product.add(multiple.multiply(modulus)).divide(r);
        return reduced.compareTo(modulus) >= 0 ? reduced.subtract(modulus) : reduced;
    }

    private static BigInteger number(Values call, Argument argument) {
        ByteBuffer bytes = ByteBuffer.allocate(call.bytes(argument).length);
        bytes.asIntBuffer().put(call.ints(argument));
        return new BigInteger(1, bytes.array());
    }

    /** As many of its low words as the buffer has. */
    private static void put(Values call, Argument argument, BigInteger number) {
        int words = call.bytes(argument).length / Integer.BYTES;
        call.putInts(
                argument,
                IntStream.range(0, words)
                        .map(i -> number.shiftRight(Integer.SIZE * (words - 1 - i)).intValue())
                        .toArray());
    }
}
