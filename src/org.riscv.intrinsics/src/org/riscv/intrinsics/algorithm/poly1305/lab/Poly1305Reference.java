package org.riscv.intrinsics.algorithm.poly1305.lab;

import static org.riscv.intrinsics.algorithm.poly1305.Poly1305.ACCUMULATOR;
import static org.riscv.intrinsics.algorithm.poly1305.Poly1305.DATA;
import static org.riscv.intrinsics.algorithm.poly1305.Poly1305.LIMBS;
import static org.riscv.intrinsics.algorithm.poly1305.Poly1305.LIMB_BITS;
import static org.riscv.intrinsics.algorithm.poly1305.Poly1305.R;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;

import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

import javax.crypto.spec.SecretKeySpec;

/** Poly1305 in whole numbers. A kernel may leave its accumulator in any of several forms. */
public final class Poly1305Reference extends Reference {
    private static final int BLOCK = 16;
    private static final BigInteger PRIME = BigInteger.TWO.pow(130).subtract(BigInteger.valueOf(5));
    private static final BigInteger CLAMP = new BigInteger("0ffffffc0ffffffc0ffffffc0fffffff", 16);
    private static final long FULL = (1 << LIMB_BITS) - 1;
    private static final long[] SPECIAL_LIMBS = {0, 1, FULL - 5, FULL - 4, FULL, FULL, FULL};

    public Poly1305Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        BigInteger r = fromLimbs(call.longs(R));
        BigInteger sum = fromLimbs(call.longs(ACCUMULATOR));
        for (int at = 0; at < call.integer(LENGTH); at += BLOCK) {
            sum =
                    sum.add(number(call.bytes(DATA), at).setBit(BLOCK * Byte.SIZE))
                            .multiply(r)
                            .mod(PRIME);
        }
        if (call.integer(LENGTH) > 0) {
            call.putLongs(ACCUMULATOR, toLimbs(sum));
        }
    }

    /** The little-endian number in the 16 bytes from {@code at}. */
    private static BigInteger number(byte[] bytes, int at) {
        byte[] reversed = new byte[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            reversed[i] = bytes[at + BLOCK - 1 - i];
        }
        return new BigInteger(1, reversed);
    }

    private static BigInteger fromLimbs(long[] limbs) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < limbs.length; i++) {
            sum = sum.add(BigInteger.valueOf(limbs[i]).shiftLeft(LIMB_BITS * i));
        }
        return sum;
    }

    private static long[] toLimbs(BigInteger value) {
        long[] limbs = new long[LIMBS];
        Arrays.setAll(limbs, i -> value.shiftRight(LIMB_BITS * i).longValue() & FULL);
        return limbs;
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.putLongs(R, toLimbs(multiplier(draw)));
        long[] limbs = new long[LIMBS];
        if (draw.fill() != Fill.SPECIAL || draw.secret().nextBoolean()) {
            Arrays.setAll(limbs, i -> limb(draw, greatest(i)));
        }
        state.putLongs(ACCUMULATOR, limbs);
        return state;
    }

    private static BigInteger multiplier(Draw draw) {
        return switch (draw.fill()) {
            case RANDOM, ZEROS -> number(draw.secretBytes(BLOCK), 0).and(CLAMP);
            case ONES -> CLAMP;
            case SPECIAL -> BigInteger.valueOf(draw.secret().nextInt(5));
        };
    }

    private static long greatest(int limb) {
        return limb == LIMBS - 1 ? 2 * FULL + 1 : FULL;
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
    public Optional<String> reconcile(Values expected, Values actual) {
        if (expected.integer(LENGTH) == 0) {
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
        BigInteger got = fromLimbs(limbs).mod(PRIME);
        BigInteger wanted = fromLimbs(expected.longs(ACCUMULATOR));
        if (!got.equals(wanted)) {
            return Optional.of(
                    "the accumulator is %#x modulo 2^130 - 5, not %#x".formatted(got, wanted));
        }
        expected.adopt(actual, ACCUMULATOR, 0);
        return Optional.empty();
    }

    /** The JDK's own loop passes over the two arrays, and works on the numbers that own them. */
    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        Object mac = JdkObjects.create(Poly1305.CLASS);
        Class<?>[] init = {Key.class, AlgorithmParameterSpec.class};
        JdkObjects.opened(mac.getClass().getDeclaredMethod("engineInit", init))
                .invoke(mac, new SecretKeySpec(draw.secretBytes(2 * BLOCK), "ChaCha20"), null);
        return Map.of(JdkMethod.THIS, mac, "a", limbsOf(mac, "a"), "r", limbsOf(mac, "r"));
    }

    private static Object limbsOf(Object mac, String name) throws ReflectiveOperationException {
        Object number = JdkObjects.opened(mac.getClass().getDeclaredField(name)).get(mac);
        return JdkObjects.opened(number.getClass().getSuperclass().getDeclaredField("limbs"))
                .get(number);
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("poly1305");
    }
}
