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

    private final boolean isWide;
    private final int bits;
    private final List<Argument> factors;
    private final Argument product;

    public Curve25519Reference(Contract contract) {
        super(contract);
        factors = contract.arguments().subList(0, contract.arguments().size() - 1);
        product = contract.arguments().getLast();
        isWide = product.count() == Curve25519.WIDE_LIMBS;
        bits = isWide ? Curve25519.WIDE_BITS : Curve25519.LIMB_BITS;
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = state.copy();
        long greatest = isWide ? Curve25519.GREATEST_WIDE_IN : Curve25519.GREATEST_IN;
        greatest = draw.typical() ? 1L << bits : greatest;
        for (Argument factor : factors) {
            call.putLongs(factor, FieldLimbs.draw(draw, factor.count(), -greatest, greatest));
        }
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        BigInteger whole =
                residue(call, factors.getFirst()).multiply(residue(call, factors.getLast()));
        call.putLongs(product, FieldLimbs.split(whole.mod(PRIME), product.count(), bits));
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (!residue(expected, product).equals(residue(actual, product))) {
            return Optional.of("the product is of another residue");
        }
        expected.adopt(actual, product, 0);
        long greatest = isWide ? Curve25519.GREATEST_WIDE_OUT : Curve25519.GREATEST_OUT;
        return Arrays.stream(actual.longs(product))
                .filter(limb -> Math.abs(limb) > greatest)
                .mapToObj(limb -> "the product has a limb of " + limb)
                .findFirst();
    }

    private BigInteger residue(Values call, Argument argument) {
        return FieldLimbs.join(call.longs(argument), bits).mod(PRIME);
    }
}
