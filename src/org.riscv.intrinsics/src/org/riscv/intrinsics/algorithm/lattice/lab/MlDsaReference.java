package org.riscv.intrinsics.algorithm.lattice.lab;

import org.riscv.intrinsics.algorithm.lattice.MlDsa;
import org.riscv.intrinsics.algorithm.lattice.Ring;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Values;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The algorithms of FIPS 204, with the ranges that the JDK's callers keep to. */
public final class MlDsaReference extends LatticeReference {
    public MlDsaReference(Contract contract) {
        super(contract, Ring.DSA);
    }

    @Override
    protected int greatestInput() {
        if (contract().equals(MlDsa.SCALE)) {
            return Integer.MAX_VALUE;
        }
        return contract().equals(MlDsa.DECOMPOSE) ? 1 << 30 : q;
    }

    @Override
    protected OptionalInt greatestResult() {
        if (contract().equals(MlDsa.NTT) || contract().equals(MlDsa.INVERSE_NTT)) {
            return OptionalInt.of(Integer.MAX_VALUE);
        }
        return contract().equals(MlDsa.MULTIPLY) ? OptionalInt.of(q - 1) : OptionalInt.empty();
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = super.arguments(state, draw, length, dialect);
        int parts = draw.open().nextBoolean() ? 44 : 16;
        int gamma = (q - 1) / parts / 2;
        call.putInts(MlDsa.FACTOR, draw.secret().nextInt(q + 1));
        call.putInts(MlDsa.TWO_GAMMA, 2 * gamma);
        call.putInts(MlDsa.MULTIPLIER, parts / 2);
        if (contract().equals(MlDsa.DECOMPOSE)
                && draw.fill() == Fill.SPECIAL
                && draw.open().nextBoolean()) {
            // Around each place where a part changes.
            call.putInts(
                    MlDsa.INPUT,
                    IntStream.range(0, Ring.N)
                            .map(
                                    i ->
                                            draw.secret().nextInt(-2, 3) * q
                                                    + draw.secret().nextInt(2 * parts + 1) * gamma
                                                    + i % 3
                                                    - 1)
                            .toArray());
        }
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        Contract contract = contract();
        if (contract.equals(MlDsa.MULTIPLY)) {
            int[] a = call.ints(MlDsa.A);
            int[] b = call.ints(MlDsa.B);
            call.putInts(
                    MlDsa.RESULT,
                    IntStream.range(0, Ring.N).map(i -> ring.times(a[i], b[i])).toArray());
        } else if (contract.equals(MlDsa.SCALE)) {
            call.putInts(
                    MlDsa.POLY,
                    Arrays.stream(call.ints(MlDsa.POLY))
                            .mapToLong(x -> (long) x * call.integer(MlDsa.FACTOR))
                            .mapToInt(
                                    x ->
                                            (int)
                                                    ((x
                                                                    - (long)
                                                                                    (int)
                                                                                            (x
                                                                                                    * (long)
                                                                                                            ring
                                                                                                                    .inverseOfQ())
                                                                            * q)
                                                            >> Integer.SIZE))
                            .toArray());
        } else if (contract.equals(MlDsa.DECOMPOSE)) {
            decompose(call);
        } else {
            call.putInts(
                    MlDsa.POLY,
                    transform(call.ints(MlDsa.POLY), contract.equals(MlDsa.INVERSE_NTT)));
        }
    }

    /** Algorithm 36. */
    private void decompose(Values call) {
        int modulus = call.integer(MlDsa.TWO_GAMMA);
        int[] low = call.ints(MlDsa.INPUT);
        int[] high = new int[Ring.N];
        for (int i = 0; i < Ring.N; i++) {
            int r = Math.floorMod(low[i], q);
            low[i] = r % modulus > modulus / 2 ? r % modulus - modulus : r % modulus;
            if (r - low[i] == q - 1) {
                low[i]--;
            } else {
                high[i] = (r - low[i]) / modulus;
            }
        }
        call.putInts(MlDsa.LOW, low);
        call.putInts(MlDsa.HIGH, high);
    }
}
