package org.riscv.intrinsics.algorithm.ghash.lab;

import static org.riscv.intrinsics.algorithm.ghash.Ghash.DATA;
import static org.riscv.intrinsics.algorithm.ghash.Ghash.HASH;
import static org.riscv.intrinsics.algorithm.ghash.Ghash.SUBKEYS;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** GHASH, a bit at a time as in NIST SP 800-38D. A block is two big-endian halves. */
public final class GhashReference extends Reference {
    private static final long REDUCTION = 0xe1L << 56;
    private static final long[] SPECIAL_HALVES = {0, 0, 1, Long.MIN_VALUE, -1};

    public GhashReference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        long[] sum = call.longs(HASH);
        long[] subkey = call.longs(SUBKEYS);
        for (ByteBuffer blocks = ByteBuffer.wrap(call.bytes(DATA)); blocks.hasRemaining(); ) {
            sum =
                    multiply(
                            new long[] {sum[0] ^ blocks.getLong(), sum[1] ^ blocks.getLong()},
                            subkey);
        }
        call.putLongs(HASH, sum);
    }

    private static long[] multiply(long[] x, long[] y) {
        long productHigh = 0;
        long productLow = 0;
        long high = y[0];
        long low = y[1];
        for (long half : x) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                long wanted = half << bit >> 63;
                productHigh ^= high & wanted;
                productLow ^= low & wanted;
                long overflow = -(low & 1);
                low = low >>> 1 | high << 63;
                high = high >>> 1 ^ (REDUCTION & overflow);
            }
        }
        return new long[] {productHigh, productLow};
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = super.start(draw, length);
        if (draw.fill() != Fill.RANDOM) {
            state.putLongs(HASH, 0, 0);
        }
        state.putLongs(
                SUBKEYS,
                Arrays.copyOf(new long[] {subkeyHalf(draw), subkeyHalf(draw)}, SUBKEYS.count()));
        return state;
    }

    private static long subkeyHalf(Draw draw) {
        return switch (draw.fill()) {
            case RANDOM, ZEROS -> draw.secret().nextLong();
            case ONES -> -1;
            case SPECIAL -> SPECIAL_HALVES[draw.secret().nextInt(SPECIAL_HALVES.length)];
        };
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (expected.integer(Argument.LENGTH) > 0) {
            expected.adopt(actual, SUBKEYS, contract().unit());
        }
        return Optional.empty();
    }

    @Override
    public int longInput(Fill fill) {
        return 20_000;
    }

    @Override
    public List<Peer> peers(int keyBits) {
        return Peer.ofCipher(
                "AES-" + keyBits + "-GCM", new Peer.Gcrypt("AES" + keyBits, 9, 12), Peer.Use.AAD);
    }
}
