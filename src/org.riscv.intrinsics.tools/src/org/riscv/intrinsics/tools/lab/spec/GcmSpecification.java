package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Aes;
import org.riscv.intrinsics.tools.lab.reference.Ghash;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** GHASH, alone and with GCM's counter mode. All three contracts can share one state. */
final class GcmSpecification extends Specification {
    private static final int SUBKEY_LONGS = 18;
    private static final long[] SPECIAL_HALVES = {0, 0, 1, Long.MIN_VALUE, -1};

    GcmSpecification(Contract contract) {
        super(contract, Aes.BLOCK);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        state.put("counter", draw.counter(length / Aes.BLOCK));
        state.put(
                "hash",
                draw.fill() == Fill.RANDOM ? draw.secretBytes(Aes.BLOCK) : new byte[Aes.BLOCK]);
        state.putLongs(
                "subkeys",
                Arrays.copyOf(new long[] {subkeyHalf(draw), subkeyHalf(draw)}, SUBKEY_LONGS));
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
    public void apply(Values call, Draw draw) {
        if (contract() != Contract.GHASH) {
            crypt(call, draw.cipher());
        }
        String absorbed =
                switch (contract()) {
                    case AES_GCM_ENCRYPT -> "out";
                    case AES_GCM_DECRYPT -> "in";
                    default -> "data";
                };
        call.putLongs(
                "hash",
                Ghash.absorb(call.longs("hash"), call.longs("subkeys"), call.bytes(absorbed)));
    }

    private static void crypt(Values call, Aes cipher) {
        ByteBuffer keyStream = ByteBuffer.allocate(call.integer("length"));
        byte[] counter = call.bytes("counter");
        while (keyStream.hasRemaining()) {
            keyStream.put(cipher.encrypt(counter));
            counter = CtrSpecification.incremented(counter, Integer.BYTES);
        }
        call.put("counter", counter);
        call.put("out", xor(call.bytes("in"), keyStream.array()));
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (expected.integer("length") > 0) {
            expected.adopt(actual, "subkeys", Aes.BLOCK);
        }
        return Optional.empty();
    }
}
