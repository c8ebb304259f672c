package org.riscv.intrinsics.algorithm.aes.lab;

import static org.riscv.intrinsics.algorithm.aes.Aes.CHAIN;
import static org.riscv.intrinsics.algorithm.aes.Aes.COUNTER;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY_STREAM;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY_WORDS;
import static org.riscv.intrinsics.algorithm.aes.Aes.USED;
import static org.riscv.intrinsics.algorithm.aes.lab.PlainAes.BLOCK;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesLayout;
import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** AES on a single block, and in ECB, CBC and CTR as NIST SP 800-38A has them. */
public class AesReference extends Reference {
    /** Values of {@code used} that leave no key stream. Racing threads can take it past 16. */
    private static final int[] ALL_SPENT = {
        BLOCK, BLOCK, BLOCK, BLOCK + 1, 4096, Integer.MAX_VALUE, -1
    };

    public AesReference(Contract contract) {
        super(contract);
    }

    boolean decrypts() {
        return List.of(Aes.DECRYPT_BLOCK, Aes.ECB_DECRYPT, Aes.CBC_DECRYPT, Gcm.DECRYPT)
                .contains(contract());
    }

    private boolean has(Argument argument) {
        return contract().arguments().contains(argument);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = super.start(draw, length);
        if (has(USED)) {
            byte[] previous = draw.counter(length / BLOCK);
            int used = draw.typical() ? BLOCK : drawUsed(draw);
            state.putInts(USED, used);
            state.put(COUNTER, incremented(previous, BLOCK));
            if (!isSpent(used)) {
                state.put(KEY_STREAM, new PlainAes(draw.key()).encrypt(previous));
            }
        }
        return state;
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = super.arguments(state, draw, length, dialect);
        int[] words = new PlainAes(draw.key()).schedule(dialect.equals(Aes.INVERSE));
        call.putInts(KEY, words);
        call.putInts(KEY_WORDS, words.length);
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        PlainAes cipher = new PlainAes(draw.key());
        byte[] in = call.bytes(contract().hasLength() ? Aes.IN : Aes.BLOCK_IN);
        call.put(
                contract().hasLength() ? Aes.OUT : Aes.BLOCK_OUT,
                has(USED) ? counted(call, cipher, in) : byBlocks(call, cipher, in));
    }

    private byte[] byBlocks(Values call, PlainAes cipher, byte[] in) {
        ByteBuffer out = ByteBuffer.allocate(in.length);
        for (int at = 0; at < in.length; at += BLOCK) {
            byte[] chain = has(CHAIN) ? call.bytes(CHAIN) : new byte[BLOCK];
            byte[] block = Arrays.copyOfRange(in, at, at + BLOCK);
            byte[] result =
                    decrypts()
                            ? xor(cipher.decrypt(block), chain)
                            : cipher.encrypt(xor(block, chain));
            out.put(result);
            call.put(CHAIN, decrypts() ? block : result);
        }
        return out.array();
    }

    private static byte[] counted(Values call, PlainAes cipher, byte[] in) {
        byte[] out = in.clone();
        byte[] keyStream = call.bytes(KEY_STREAM);
        int used = call.integer(USED);
        for (int i = 0; i < out.length; i++) {
            if (isSpent(used)) {
                keyStream = cipher.encrypt(call.bytes(COUNTER));
                call.put(COUNTER, incremented(call.bytes(COUNTER), BLOCK));
                used = 0;
            }
            out[i] ^= keyStream[used++];
        }
        call.put(KEY_STREAM, keyStream);
        call.putInts(USED, used);
        return out;
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        if (has(USED) && isSpent(expected.integer(USED))) {
            if (isSpent(actual.integer(USED))) {
                expected.adopt(actual, USED, 0);
            }
            expected.adopt(actual, KEY_STREAM, 0);
        }
        return Optional.empty();
    }

    private static int drawUsed(Draw draw) {
        return draw.open().nextBoolean()
                ? ALL_SPENT[draw.open().nextInt(ALL_SPENT.length)]
                : draw.open().nextInt(BLOCK);
    }

    private static boolean isSpent(int used) {
        return Integer.compareUnsigned(used, BLOCK) >= 0;
    }

    /** The next counter, of which only the last {@code width} bytes count. */
    static byte[] incremented(byte[] counter, int width) {
        byte[] next = counter.clone();
        for (int i = BLOCK - 1; i >= BLOCK - width; i--) {
            if (++next[i] != 0) {
                break;
            }
        }
        return next;
    }

    @Override
    public List<String> describe(Content content) {
        String key = "AES-" + content.keyBits();
        return has(COUNTER) && !content.typical()
                ? List.of(key, "a counter near its start or a carry, or key stream left over")
                : List.of(key);
    }

    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        Object cipher = AesLayout.cipher(decrypts(), draw.key());
        return Map.of(
                JdkMethod.THIS,
                contract().hasLength() ? JdkObjects.create(method.className(), cipher) : cipher);
    }

    String mode() {
        return has(CHAIN) ? "CBC" : has(USED) ? "CTR" : "ECB";
    }

    @Override
    public Optional<String> operation(int keyBits) {
        String direction = has(USED) ? "" : decrypts() ? "-dec" : "-enc";
        return Optional.of("aes" + keyBits + "-" + mode().toLowerCase(Locale.ROOT) + direction);
    }
}
