package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.Aes;

import java.util.Optional;

/** AES in counter mode, with a block of key stream that may be partly spent. */
final class CtrSpecification extends Specification {
    /** Values of {@code used} that leave no key stream. Racing threads can take it past 16. */
    private static final int[] ALL_SPENT = {
        Aes.BLOCK, Aes.BLOCK, Aes.BLOCK, Aes.BLOCK + 1, 4096, Integer.MAX_VALUE, -1
    };

    CtrSpecification() {
        super(Contract.AES_CTR, 1);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        byte[] previous = draw.counter(length / Aes.BLOCK);
        int used = draw.typical() ? Aes.BLOCK : drawUsed(draw);
        state.putInts("used", used);
        state.put(
                "keyStream",
                isSpent(used) ? draw.secretBytes(Aes.BLOCK) : draw.cipher().encrypt(previous));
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
            if (isSpent(used)) {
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
        if (isSpent(expected.ints("used")[0])) {
            if (isSpent(actual.ints("used")[0])) {
                expected.adopt(actual, "used", 0);
            }
            expected.adopt(actual, "keyStream", 0);
        }
        return Optional.empty();
    }

    private static int drawUsed(Draw draw) {
        return draw.open().nextBoolean()
                ? ALL_SPENT[draw.open().nextInt(ALL_SPENT.length)]
                : draw.open().nextInt(Aes.BLOCK);
    }

    private static boolean isSpent(int used) {
        return Integer.compareUnsigned(used, Aes.BLOCK) >= 0;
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
