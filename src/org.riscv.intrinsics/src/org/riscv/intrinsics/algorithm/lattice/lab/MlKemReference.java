package org.riscv.intrinsics.algorithm.lattice.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.lattice.MlKem;
import org.riscv.intrinsics.algorithm.lattice.Ring;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Values;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The algorithms of FIPS 203, with the ranges that the JDK's callers keep to. */
public final class MlKemReference extends LatticeReference {
    public MlKemReference(Contract contract) {
        super(contract, Ring.KEM);
    }

    @Override
    protected int greatestInput() {
        if (contract().equals(MlKem.NTT) || contract().equals(MlKem.INVERSE_NTT)) {
            return q;
        }
        return contract().equals(MlKem.MULTIPLY) ? 1 << 12 : Short.MAX_VALUE;
    }

    @Override
    protected OptionalInt greatestResult() {
        if (contract().equals(MlKem.NTT)) {
            return OptionalInt.of(Short.MAX_VALUE);
        }
        return contract().equals(MlKem.INVERSE_NTT) || contract().equals(MlKem.MULTIPLY)
                ? OptionalInt.of(q - 1)
                : OptionalInt.empty();
    }

    @Override
    public int greatestSize() {
        return 3 * 2048;
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = super.arguments(state, draw, length, dialect);
        if (contract().equals(MlKem.UNPACK)) {
            call.putInts(MlKem.INDEX, draw.open().nextInt(400));
            call.putInts(MlKem.COUNT, length / 3 * 2);
            call.put(MlKem.PACKED, draw.data(length));
            call.putInts(MlKem.UNPACKED, new int[length / 3 * 2]);
        }
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        Contract contract = contract();
        if (contract.equals(MlKem.NTT) || contract.equals(MlKem.INVERSE_NTT)) {
            call.putInts(
                    MlKem.POLY,
                    transform(call.ints(MlKem.POLY), contract.equals(MlKem.INVERSE_NTT)));
        } else if (contract.equals(MlKem.MULTIPLY)) {
            call.putInts(MlKem.RESULT, multiply(call.ints(MlKem.A), call.ints(MlKem.B)));
        } else if (contract.equals(MlKem.REDUCE)) {
            call.putInts(
                    MlKem.POLY,
                    Arrays.stream(call.ints(MlKem.POLY))
                            .map(x -> x < 0 && x % q == 0 ? q : Math.floorMod(x, q))
                            .toArray());
        } else if (contract.equals(MlKem.UNPACK)) {
            BitSet bits = BitSet.valueOf(call.bytes(MlKem.PACKED));
            call.putInts(
                    MlKem.UNPACKED,
                    IntStream.range(0, call.integer(MlKem.COUNT))
                            .map(
                                    i ->
                                            bits.get(12 * i, 12 * i + 12).stream()
                                                    .map(bit -> 1 << bit)
                                                    .sum())
                            .toArray());
        } else {
            List<int[]> terms = contract.arguments().stream().skip(1).map(call::ints).toList();
            call.putInts(
                    MlKem.RESULT,
                    IntStream.range(0, Ring.N)
                            .map(i -> terms.stream().mapToInt(term -> term[i] + q).sum() - q)
                            .toArray());
        }
    }

    private int[] multiply(int[] a, int[] b) {
        int[] product = new int[Ring.N];
        for (int i = 0; i < Ring.N; i += 2) {
            int gamma = ring.rootTo(2 * ring.reversed(i / 2) + 1);
            product[i] = (a[i] * b[i] + ring.times((long) a[i + 1] * b[i + 1], gamma)) % q;
            product[i + 1] = (a[i] * b[i + 1] + a[i + 1] * b[i]) % q;
        }
        return product;
    }

    /** The JDK's sum of two is only ever called in place, and its Java code counts on that. */
    @Override
    public @Nullable Object callJdk(
            Method method, @Nullable Object receiver, List<Object> arguments)
            throws ReflectiveOperationException {
        if (contract().equals(MlKem.ADD)) {
            System.arraycopy(arguments.get(1), 0, arguments.getFirst(), 0, Ring.N);
            arguments.set(1, arguments.getFirst());
        }
        return super.callJdk(method, receiver, arguments);
    }
}
