package org.riscv.intrinsics.algorithm.curves.lab;

import org.riscv.intrinsics.algorithm.curves.Curve25519;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The field of RFC 7748. Any small limbs of the right residue will do. */
public final class Curve25519Reference extends Reference {
    private static final BigInteger PRIME =
            BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(19));

    public Curve25519Reference(Contract contract) {
        super(contract);
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = state.copy();
        long greatest = draw.typical() ? 1 << Curve25519.LIMB_BITS : Curve25519.GREATEST_IN;
        for (Argument factor : List.of(Curve25519.A, Curve25519.B)) {
            call.putLongs(factor, FieldLimbs.draw(draw, Curve25519.LIMBS, -greatest, greatest));
        }
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        Argument second = contract().equals(Curve25519.SQUARE) ? Curve25519.A : Curve25519.B;
        BigInteger product = residue(call, Curve25519.A).multiply(residue(call, second)).mod(PRIME);
        call.putLongs(
                Curve25519.PRODUCT,
                FieldLimbs.split(product, Curve25519.LIMBS, Curve25519.LIMB_BITS));
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (!residue(expected, Curve25519.PRODUCT).equals(residue(actual, Curve25519.PRODUCT))) {
            return Optional.of("the product is of another residue");
        }
        expected.adopt(actual, Curve25519.PRODUCT, 0);
        return Arrays.stream(actual.longs(Curve25519.PRODUCT))
                .filter(limb -> Math.abs(limb) > Curve25519.GREATEST_OUT)
                .mapToObj(limb -> "the product has a limb of " + limb)
                .findFirst();
    }

    private static BigInteger residue(Values call, Argument argument) {
        return FieldLimbs.join(call.longs(argument), Curve25519.LIMB_BITS).mod(PRIME);
    }
}
