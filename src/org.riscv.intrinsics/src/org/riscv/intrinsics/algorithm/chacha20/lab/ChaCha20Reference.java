package org.riscv.intrinsics.algorithm.chacha20.lab;

import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.COUNTER_WORD;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.IN;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.MOST_KEY_STREAM;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.NEW_STREAM;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.OUT;
import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.STATE;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;

/** ChaCha20 as RFC 8439 has it. */
public final class ChaCha20Reference extends Reference {
    private static final int DOUBLE_ROUNDS = 10;
    private static final int WELL_INTO_A_MESSAGE = 128;

    public ChaCha20Reference(Contract contract) {
        super(contract);
    }

    @Override
    public void apply(Values call, Draw draw) {
        if (contract().equals(ChaCha20.KEY_STREAM)) {
            call.put(NEW_STREAM, keyStream(call.ints(STATE), MOST_KEY_STREAM));
        } else if (contract().equals(ChaCha20.XOR)) {
            call.put(OUT, xor(call.bytes(IN), keyStream(call.ints(STATE), call.bytes(IN).length)));
        } else {
            call.put(OUT, xor(call.bytes(IN), call.bytes(ChaCha20.STREAM)));
        }
    }

    private static byte[] keyStream(int[] state, int length) {
        ByteBuffer stream = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        for (int[] start = state.clone(); stream.hasRemaining(); start[COUNTER_WORD]++) {
            int[] x = start.clone();
            for (int round = 0; round < 2 * DOUBLE_ROUNDS; round++) {
                int slant = round % 2;
                for (int i = 0; i < 4; i++) {
                    quarterRound(
                            x,
                            i,
                            4 + (i + slant) % 4,
                            8 + (i + 2 * slant) % 4,
                            12 + (i + 3 * slant) % 4);
                }
            }
            for (int i = 0; i < x.length; i++) {
                stream.putInt(x[i] + start[i]);
            }
        }
        return stream.array();
    }

    private static void quarterRound(int[] x, int a, int b, int c, int d) {
        addXorRotate(x, a, b, d, 16);
        addXorRotate(x, c, d, b, 12);
        addXorRotate(x, a, b, d, 8);
        addXorRotate(x, c, d, b, 7);
    }

    private static void addXorRotate(int[] x, int sum, int addend, int target, int distance) {
        x[sum] += x[addend];
        x[target] = Integer.rotateLeft(x[target] ^ x[sum], distance);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = super.start(draw, length);
        ByteBuffer words =
                ByteBuffer.wrap(draw.secretBytes(BLOCK_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        words.put("expand 32-byte k".getBytes(UTF_8));
        int blocks = (contract().hasLength() ? length : MOST_KEY_STREAM) / BLOCK_BYTES;
        state.put(STATE, words.putInt(COUNTER_WORD * Integer.BYTES, counter(draw, blocks)).array());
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
    public Optional<String> reconcile(Values expected, Values actual) {
        if (!contract().returnsBytesMade()) {
            return Optional.empty();
        }
        int made = actual.integer(Values.RESULT);
        if (made <= 0 || made > MOST_KEY_STREAM || made % BLOCK_BYTES != 0) {
            return Optional.of("the result is " + made + ", not a multiple of 64 from 64 to 1024");
        }
        expected.putInts(Values.RESULT, made);
        expected.adopt(actual, NEW_STREAM, made);
        return Optional.empty();
    }

    @Override
    public List<String> describe(Content content) {
        return content.typical() || contract().equals(ChaCha20.XOR_BYTES)
                ? List.of()
                : List.of("a counter near its start or a carry");
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of("chacha20").filter(unused -> contract().equals(ChaCha20.XOR));
    }
}
