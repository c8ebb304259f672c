package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Aes;

import java.util.Optional;

/** AES in counter mode, with a block of key stream that may be partly spent. */
final class CtrSpecification extends Specification {
    CtrSpecification() {
        super(Contract.AES_CTR, 1);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        byte[] previous = draw.counter(length / Aes.BLOCK);
        int used =
                draw.typical() || draw.open().nextBoolean()
                        ? Aes.BLOCK
                        : draw.open().nextInt(Aes.BLOCK);
        state.putInts("used", used);
        state.put(
                "keyStream",
                used < Aes.BLOCK ? draw.cipher().encrypt(previous) : draw.secretBytes(Aes.BLOCK));
        state.put("counter", incremented(previous, Aes.BLOCK));
        return state;
    }

    @Override
    public void apply(Values call, Draw draw) {
        byte[] out = call.bytes("in").clone();
        byte[] counter = call.bytes("counter");
        byte[] keyStream = call.bytes("keyStream");
        int used = call.ints("used")[0];
        for (int i = 0; i < out.length; i++) {
            if (used == Aes.BLOCK) {
                keyStream = draw.cipher().encrypt(counter);
                counter = incremented(counter, Aes.BLOCK);
                used = 0;
            }
            out[i] ^= keyStream[used++];
        }
        call.put("out", out);
        call.put("counter", counter);
        call.put("keyStream", keyStream);
        call.putInts("used", used);
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (expected.ints("used")[0] == Aes.BLOCK) {
            expected.adopt(actual, "keyStream", 0);
        }
        return Optional.empty();
    }

    /** The next counter, of which only the last {@code width} bytes count. */
    static byte[] incremented(byte[] counter, int width) {
        byte[] next = counter.clone();
        for (int i = Aes.BLOCK - 1; i >= Aes.BLOCK - width; i--) {
            if (++next[i] != 0) {
                break;
            }
        }
        return next;
    }
}
