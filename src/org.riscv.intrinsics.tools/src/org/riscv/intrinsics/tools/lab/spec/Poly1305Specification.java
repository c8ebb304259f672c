package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Poly1305;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/** Poly1305, whose accumulator may be left in any of several forms. */
final class Poly1305Specification extends Specification {
    private static final String ACCUMULATOR = "accumulator";
    private static final long FULL = (1 << Poly1305.LIMB_BITS) - 1;
    private static final long[] SPECIAL_LIMBS = {0, 1, FULL - 5, FULL - 4, FULL, FULL, FULL};

    Poly1305Specification() {
        super(Contract.POLY1305, Poly1305.BLOCK);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.putLongs("r", Poly1305.toLimbs(multiplier(draw)));
        long[] limbs = new long[Poly1305.LIMBS];
        if (draw.fill() != Fill.SPECIAL || draw.secret().nextBoolean()) {
            Arrays.setAll(limbs, i -> limb(draw, greatest(i)));
        }
        state.putLongs(ACCUMULATOR, limbs);
        return state;
    }

    private static BigInteger multiplier(Draw draw) {
        return switch (draw.fill()) {
            case RANDOM, ZEROS -> Poly1305.clamped(draw.secretBytes(Poly1305.BLOCK));
            case ONES -> Poly1305.clamped(draw.data(Poly1305.BLOCK));
            case SPECIAL -> BigInteger.valueOf(draw.secret().nextInt(5));
        };
    }

    private static long greatest(int limb) {
        return limb == Poly1305.LIMBS - 1 ? 2 * FULL + 1 : FULL;
    }

    private static long limb(Draw draw, long greatest) {
        return switch (draw.fill()) {
            case RANDOM -> draw.secret().nextLong(greatest + 1);
            case ZEROS -> 0;
            case ONES -> greatest;
            case SPECIAL ->
                    draw.secret().nextInt(3) == 0
                            ? SPECIAL_LIMBS[draw.secret().nextInt(SPECIAL_LIMBS.length)]
                            : greatest;
        };
    }

    @Override
    public void apply(Values call, Draw draw) {
        if (call.integer("length") > 0) {
            BigInteger before = Poly1305.fromLimbs(call.longs(ACCUMULATOR));
            BigInteger r = Poly1305.fromLimbs(call.longs("r"));
            call.putLongs(
                    ACCUMULATOR, Poly1305.toLimbs(Poly1305.absorb(before, r, call.bytes("data"))));
        }
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (expected.integer("length") == 0) {
            return Optional.empty();
        }
        long[] limbs = actual.longs(ACCUMULATOR);
        for (int i = 0; i < limbs.length; i++) {
            if (limbs[i] < 0 || limbs[i] > greatest(i)) {
                return Optional.of(
                        "limb %d of the accumulator is %#x, not from 0 to %#x"
                                .formatted(i, limbs[i], greatest(i)));
            }
        }
        BigInteger got = Poly1305.fromLimbs(limbs).mod(Poly1305.PRIME);
        BigInteger wanted = Poly1305.fromLimbs(expected.longs(ACCUMULATOR));
        if (!got.equals(wanted)) {
            return Optional.of(
                    "the accumulator is %#x modulo 2^130 - 5, not %#x".formatted(got, wanted));
        }
        expected.adopt(actual, ACCUMULATOR, 0);
        return Optional.empty();
    }
}
