package org.riscv.intrinsics.algorithm.sha3.lab;

import org.riscv.intrinsics.algorithm.sha3.Keccak;
import org.riscv.intrinsics.algorithm.sha3.Sha3;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.util.Map;
import java.util.Optional;

/** The sponge and the steps of FIPS 202. */
public final class Sha3Reference extends Reference {
    private static final int[] RATES = {72, 104, 136, 144, 168};
    private static final int[] ROTATIONS = Keccak.rotations();
    private static final long[] CONSTANTS = Keccak.roundConstants();

    public Sha3Reference(Contract contract) {
        super(contract);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = super.start(draw, length);
        state.putInts(
                Sha3.RATE,
                draw.typical() ? Sha3.USUAL_RATE : RATES[draw.open().nextInt(RATES.length)]);
        return state;
    }

    /** It has as many blocks of its own rate as the length has of the usual one. */
    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        return super.arguments(
                state, draw, length / Sha3.USUAL_RATE * state.integer(Sha3.RATE), dialect);
    }

    @Override
    public void apply(Values call, Draw draw) {
        if (!contract().hasLength()) {
            contract()
                    .arguments()
                    .forEach(state -> call.putLongs(state, permuted(call.longs(state))));
            return;
        }
        long[] lanes = call.longs(Sha3.STATE);
        long[] message = call.longs(Sha3.DATA);
        int rate = call.integer(Sha3.RATE) / Long.BYTES;
        for (int at = 0; at < message.length; at += rate) {
            for (int i = 0; i < rate; i++) {
                lanes[i] ^= message[at + i];
            }
            lanes = permuted(lanes);
        }
        call.putLongs(Sha3.STATE, lanes);
    }

    private static long[] permuted(long[] lanes) {
        long[] a = lanes.clone();
        for (long constant : CONSTANTS) {
            long[] c = new long[5];
            for (int i = 0; i < a.length; i++) {
                c[i % 5] ^= a[i];
            }
            long[] b = new long[a.length];
            for (int x = 0; x < 5; x++) {
                long d = c[(x + 4) % 5] ^ Long.rotateLeft(c[(x + 1) % 5], 1);
                for (int y = 0; y < 5; y++) {
                    b[y + 5 * ((2 * x + 3 * y) % 5)] =
                            Long.rotateLeft(a[x + 5 * y] ^ d, ROTATIONS[x + 5 * y]);
                }
            }
            for (int i = 0; i < a.length; i++) {
                int row = i - i % 5;
                a[i] = b[i] ^ (~b[row + (i + 1) % 5] & b[row + (i + 2) % 5]);
            }
            a[0] ^= constant;
        }
        return a;
    }

    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        return Map.of(JdkMethod.THIS, JdkObjects.create(Sha3.CLASS + "$SHA256"));
    }

    @Override
    public int longInput(Fill fill) {
        return 20_000;
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("sha3-256").filter(unused -> contract().hasLength());
    }
}
