package org.riscv.intrinsics.algorithm.lattice.lab;

import org.riscv.intrinsics.algorithm.lattice.Ring;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The transforms by their definitions, as values at the roots of X^256 + 1, and results that count
 * by their residues.
 */
abstract class LatticeReference extends Reference {
    protected final Ring ring;
    protected final int q;

    LatticeReference(Contract contract, Ring ring) {
        super(contract);
        this.ring = ring;
        q = ring.q();
    }

    /** How far from 0 the inputs may be. */
    protected abstract int greatestInput();

    /** How far from 0 the result may be, or nothing if it is exact. */
    protected abstract OptionalInt greatestResult();

    @Override
    public Values start(Draw draw, int length) {
        return new Values();
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = new Values();
        for (Argument argument : contract().arguments()) {
            if (argument.count() == Ring.N) {
                call.putInts(argument, coefficients(draw));
            }
        }
        return call;
    }

    /**
     * The special ones are at the range's ends, in runs as long as some layer's blocks, or near
     * multiples of q.
     */
    private int[] coefficients(Draw draw) {
        long greatest = greatestInput();
        int pattern = draw.secret().nextInt(2 * Ring.N);
        return IntStream.range(0, Ring.N)
                .map(
                        i -> {
                            long any = draw.secret().nextLong(-greatest, greatest + 1);
                            long extreme =
                                    Integer.bitCount(i & pattern) % 2 == 0 ? greatest : -greatest;
                            return (int)
                                    switch (draw.fill()) {
                                        case RANDOM -> any;
                                        case ZEROS -> -greatest;
                                        case ONES -> greatest;
                                        case SPECIAL ->
                                                pattern < Ring.N
                                                        ? extreme
                                                        : Math.clamp(
                                                                any / q * q + i % 3 - 1,
                                                                -greatest,
                                                                greatest);
                                    };
                        })
                .toArray();
    }

    /**
     * Element i of the transform is the polynomial modulo X - root^(2 reversed(i) + 1), or modulo
     * X² - that.
     */
    protected final int[] transform(int[] input, boolean inverse) {
        int size = 1 << ring.layers();
        int parts = Ring.N / size;
        int[] powers = IntStream.range(0, 2 * size).map(ring::rootTo).toArray();
        return IntStream.range(0, Ring.N)
                .map(
                        out -> {
                            long sum = 0;
                            for (int in = 0; in < size; in++) {
                                int exponent =
                                        inverse
                                                ? -(2 * ring.reversed(in) + 1) * (out / parts)
                                                : (2 * ring.reversed(out / parts) + 1) * in;
                                sum +=
                                        (long) input[in * parts + out % parts]
                                                * powers[exponent & (powers.length - 1)];
                            }
                            return ring.times(sum % q, inverse ? ring.scale() : 1);
                        })
                .toArray();
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (greatestResult().isEmpty()) {
            return Optional.empty();
        }
        Argument result = contract().arguments().getFirst();
        int[] wanted = expected.ints(result);
        int[] found = actual.ints(result);
        expected.adopt(actual, result, 0);
        return IntStream.range(0, Ring.N)
                .filter(
                        i ->
                                ((long) wanted[i] - found[i]) % q != 0
                                        || Math.abs((long) found[i]) > greatestResult().getAsInt())
                .mapToObj(
                        i ->
                                "%s[%d] is %d, not a residue of %d in range"
                                        .formatted(result, i, found[i], wanted[i]))
                .findFirst();
    }
}
