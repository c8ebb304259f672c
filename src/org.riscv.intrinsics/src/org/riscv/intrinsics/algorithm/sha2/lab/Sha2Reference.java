package org.riscv.intrinsics.algorithm.sha2.lab;

import org.riscv.intrinsics.algorithm.sha2.Variant;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * SHA-2's compression as FIPS 180-4 has it, in 6.2.2 and 6.4.2. A word is the low bits of a {@code
 * long}.
 */
abstract class Sha2Reference extends Reference {
    private final Variant variant;
    private final String operation;
    private final int bits;

    Sha2Reference(Contract contract, Variant variant, String operation) {
        super(contract);
        this.variant = variant;
        this.operation = operation;
        bits = variant.wordBytes() * Byte.SIZE;
    }

    @Override
    public void apply(Values call, Draw draw) {
        Argument state = contract().find(Argument.Role.STATE).orElseThrow();
        ByteBuffer message =
                ByteBuffer.wrap(call.bytes(contract().find(Argument.Role.DATA).orElseThrow()));
        boolean isWide = bits == Long.SIZE;
        long[] hash =
                isWide
                        ? call.longs(state)
                        : Arrays.stream(call.ints(state)).asLongStream().toArray();
        long[] k = variant.constants();
        int[][] sigmas =
                Arrays.stream(Variant.Sigma.values()).map(variant::amounts).toArray(int[][]::new);
        while (message.hasRemaining()) {
            long[] w = new long[k.length];
            long[] v = hash.clone();
            for (int t = 0; t < w.length; t++) {
                if (t < 16) {
                    w[t] = isWide ? message.getLong() : message.getInt();
                } else {
                    w[t] =
                            small(w[t - 2], sigmas[3])
                                    + w[t - 7]
                                    + small(w[t - 15], sigmas[2])
                                    + w[t - 16];
                }
                long t1 =
                        v[7]
                                + big(v[4], sigmas[1])
                                + ((v[4] & v[5]) ^ (~v[4] & v[6]))
                                + k[t]
                                + w[t];
                long t2 = big(v[0], sigmas[0]) + ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
                v = new long[] {t1 + t2, v[0], v[1], v[2], v[3] + t1, v[4], v[5], v[6]};
            }
            for (int i = 0; i < hash.length; i++) {
                hash[i] += v[i];
            }
        }
        if (isWide) {
            call.putLongs(state, hash);
        } else {
            call.putInts(state, Arrays.stream(hash).mapToInt(word -> (int) word).toArray());
        }
    }

    private long big(long x, int[] by) {
        return rotate(x, by[0]) ^ rotate(x, by[1]) ^ rotate(x, by[2]);
    }

    private long small(long x, int[] by) {
        return rotate(x, by[0]) ^ rotate(x, by[1]) ^ shift(x, by[2]);
    }

    private long shift(long x, int amount) {
        return (x & (-1L >>> (Long.SIZE - bits))) >>> amount;
    }

    private long rotate(long x, int amount) {
        return shift(x, amount) | x << (bits - amount);
    }

    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        String name = bits == Long.SIZE ? "SHA5$SHA512" : "SHA2$SHA256";
        return Map.of(JdkMethod.THIS, JdkObjects.create("sun.security.provider." + name));
    }

    @Override
    public int longInput(Fill fill) {
        return 20_000;
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of(operation);
    }
}
