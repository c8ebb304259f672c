package org.riscv.intrinsics.algorithm.sha1.lab;

import org.riscv.intrinsics.algorithm.sha1.Sha1;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.util.Optional;

/** SHA-1's compression as FIPS 180-4 has it, in 6.1.2. */
public final class Sha1Reference extends Reference {
    public Sha1Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        ByteBuffer message = ByteBuffer.wrap(call.bytes(Sha1.DATA));
        int[] hash = call.ints(Sha1.STATE);
        while (message.hasRemaining()) {
            int[] w = new int[Sha1.ROUNDS];
            int[] v = hash.clone();
            for (int t = 0; t < w.length; t++) {
                w[t] =
                        t < 16
                                ? message.getInt()
                                : Integer.rotateLeft(
                                        w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
                int sum = Integer.rotateLeft(v[0], 5) + f(t, v[1], v[2], v[3]) + v[4];
                v =
                        new int[] {
                            sum + Sha1.constant(t) + w[t],
                            v[0],
                            Integer.rotateLeft(v[1], 30),
                            v[2],
                            v[3]
                        };
            }
            for (int i = 0; i < hash.length; i++) {
                hash[i] += v[i];
            }
        }
        call.putInts(Sha1.STATE, hash);
    }

    private static int f(int t, int x, int y, int z) {
        return switch (t / 20) {
            case 0 -> (x & y) ^ (~x & z);
            case 2 -> (x & y) ^ (x & z) ^ (y & z);
            default -> x ^ y ^ z;
        };
    }

    @Override
    public int longInput(Fill fill) {
        return 20_000;
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("sha-1");
    }
}
