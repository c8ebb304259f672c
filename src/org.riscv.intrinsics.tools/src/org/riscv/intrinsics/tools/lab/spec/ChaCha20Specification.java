package org.riscv.intrinsics.tools.lab.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.reference.ChaCha20;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** ChaCha20, with its XOR and without. */
final class ChaCha20Specification extends Specification {
    private static final int KEY_STREAM_BYTES = 1024;
    private static final int WELL_INTO_A_MESSAGE = 128;

    ChaCha20Specification(Contract contract) {
        super(contract, ChaCha20.BLOCK);
    }

    @Override
    public boolean isState(Argument argument) {
        return false;
    }

    @Override
    public boolean isPublic(String argument, int index) {
        return argument.equals("state")
                ? index / Integer.BYTES == ChaCha20.COUNTER
                : super.isPublic(argument, index);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = new Values();
        byte[] bytes = draw.secretBytes(ChaCha20.BLOCK);
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        words.put("expand 32-byte k".getBytes(UTF_8));
        int blocks = (has("length") ? length : KEY_STREAM_BYTES) / ChaCha20.BLOCK;
        words.putInt(ChaCha20.COUNTER * Integer.BYTES, counter(draw, blocks));
        state.put("state", bytes);
        state.put("keyStream", new byte[KEY_STREAM_BYTES]);
        return state;
    }

    /** A kernel may treat the start of a message apart, so small counters are drawn often. */
    private static int counter(Draw draw, int blocks) {
        if (draw.typical()) {
            return WELL_INTO_A_MESSAGE;
        }
        return draw.open().nextBoolean()
                ? draw.open().nextInt(2 << draw.open().nextInt(6))
                : ByteBuffer.wrap(draw.counter(blocks)).getInt(12);
    }

    @Override
    public void apply(Values call, Draw draw) {
        if (has("in")) {
            byte[] in = call.bytes("in");
            call.put("out", xor(in, ChaCha20.keyStream(call.ints("state"), in.length)));
        } else {
            call.put("keyStream", ChaCha20.keyStream(call.ints("state"), KEY_STREAM_BYTES));
        }
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (has("in")) {
            return Optional.empty();
        }
        int made = actual.integer(Values.RESULT);
        if (made <= 0 || made > KEY_STREAM_BYTES || made % ChaCha20.BLOCK != 0) {
            return Optional.of("the result is " + made + ", not a multiple of 64 from 64 to 1024");
        }
        expected.put(Values.RESULT, made);
        expected.adopt(actual, "keyStream", made);
        return Optional.empty();
    }
}
