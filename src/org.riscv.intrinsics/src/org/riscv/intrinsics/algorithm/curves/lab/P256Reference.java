package org.riscv.intrinsics.algorithm.curves.lab;

import org.riscv.intrinsics.algorithm.curves.P256;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.util.List;

/** Montgomery's product by its definition, with the prime of FIPS 186, and the conditional copy. */
public final class P256Reference extends Reference {
    private static final BigInteger PRIME =
            BigInteger.TWO
                    .pow(256)
                    .subtract(BigInteger.TWO.pow(224))
                    .add(BigInteger.TWO.pow(192))
                    .add(BigInteger.TWO.pow(96))
                    .subtract(BigInteger.ONE);
    private static final BigInteger R = BigInteger.TWO.pow(P256.LIMBS * P256.LIMB_BITS);

    public P256Reference(Contract contract) {
        super(contract);
    }

    @Override
    public int greatestSize() {
        return 1024;
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = state.copy();
        call.putInts(P256.SET, draw.secret().nextInt(2));
        call.putInts(P256.COUNT, length / Long.BYTES);
        call.put(P256.TARGET, draw.secretBytes(length));
        call.put(P256.SOURCE, draw.data(length));
        for (Argument factor : List.of(P256.A, P256.B)) {
            long[] limbs = FieldLimbs.draw(draw, P256.LIMBS, 0, (1L << P256.LIMB_BITS) - 1);
            BigInteger number =
                    switch (draw.open().nextInt(4)) {
                        case 0 -> FieldLimbs.join(limbs, P256.LIMB_BITS);
                        case 1 -> PRIME.subtract(BigInteger.valueOf(limbs[0] & 3));
                        default -> FieldLimbs.join(limbs, P256.LIMB_BITS).mod(PRIME);
                    };
            call.putLongs(factor, FieldLimbs.split(number, P256.LIMBS, P256.LIMB_BITS));
        }
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        if (contract().equals(P256.ASSIGN)) {
            call.put(
                    P256.TARGET,
                    call.bytes(call.integer(P256.SET) == 1 ? P256.SOURCE : P256.TARGET));
            return;
        }
        BigInteger product =
                FieldLimbs.join(call.longs(P256.A), P256.LIMB_BITS)
                        .multiply(FieldLimbs.join(call.longs(P256.B), P256.LIMB_BITS));
        BigInteger multiple = product.negate().multiply(PRIME.modInverse(R)).mod(R);
        BigInteger reduced = product.add(multiple.multiply(PRIME)).divide(R);
        call.putLongs(
                P256.PRODUCT,
                FieldLimbs.split(
                        reduced.compareTo(PRIME) >= 0 ? reduced.subtract(PRIME) : reduced,
                        P256.LIMBS,
                        P256.LIMB_BITS));
    }
}
