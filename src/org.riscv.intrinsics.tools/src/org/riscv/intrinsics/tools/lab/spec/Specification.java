package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KeySchedule;

import java.util.Optional;

/**
 * A {@link Contract} that can be run: it draws valid arguments and computes what must come of them.
 */
public abstract class Specification {
    private final Contract contract;
    private final int unit;

    Specification(Contract contract, int unit) {
        this.contract = contract;
        this.unit = unit;
    }

    public static Specification of(Contract contract) {
        return switch (contract) {
            case CRC32, CRC32_BYTE, CRC32C, ADLER32 -> new ChecksumSpecification(contract);
            case CHACHA20_XOR, CHACHA20_KEY_STREAM -> new ChaCha20Specification(contract);
            case XOR_BYTES -> new XorSpecification();
            case POLY1305 -> new Poly1305Specification();
            case AES_ENCRYPT_BLOCK, AES_ECB_ENCRYPT, AES_CBC_ENCRYPT ->
                    new BlockModeSpecification(contract, true);
            case AES_DECRYPT_BLOCK, AES_ECB_DECRYPT, AES_CBC_DECRYPT ->
                    new BlockModeSpecification(contract, false);
            case AES_CTR -> new CtrSpecification();
            case GHASH, AES_GCM_ENCRYPT, AES_GCM_DECRYPT -> new GcmSpecification(contract);
        };
    }

    public final Contract contract() {
        return contract;
    }

    /** What every length is a multiple of. Where there is no length, the bytes of one call. */
    public final int unit() {
        return unit;
    }

    public final boolean has(String argument) {
        return contract.arguments().stream().anyMatch(each -> each.name().equals(argument));
    }

    /** Whether an argument is state, which one call leaves for the next. */
    public boolean isState(Argument argument) {
        return argument.kind() == Argument.Kind.OUTPUT && !argument.name().equals("out");
    }

    /** What the address of a buffer is a multiple of. */
    public int alignment(String buffer) {
        return switch (buffer) {
            case "data", "in", "out" -> 1;
            case "accumulator", "r", "hash", "subkeys" -> Long.BYTES;
            default -> Integer.BYTES;
        };
    }

    /** Whether keys and data must not be left behind in memory. */
    public boolean hasSecrets() {
        return true;
    }

    /** Whether a constant-time kernel may let this byte of an argument show in its timing. */
    public boolean isPublic(String argument, int index) {
        return switch (argument) {
            case "length", "keyWords", "counter", "used" -> true;
            default -> false;
        };
    }

    /**
     * Whether the public bytes of this argument decide how much memory a call touches. A racing
     * thread may change them, so a kernel must load them only once.
     */
    public boolean isLoadedOnce(String argument) {
        return argument.equals("state") || argument.equals("used");
    }

    /** Draws the state for a run of calls, which come to {@code length} bytes. */
    public abstract Values start(Draw draw, int length);

    /** The arguments of a call: the state, and fresh data. */
    public Values arguments(Values state, Draw draw, int length, KeySchedule schedule) {
        Values call = state.copy();
        call.put("length", length);
        call.put(has("in") ? "in" : "data", draw.data(length));
        if (has("out")) {
            call.put("out", new byte[length]);
        }
        if (has("key")) {
            int[] words = draw.cipher().schedule(schedule);
            call.putInts("key", words);
            call.put("keyWords", words.length);
        }
        return call;
    }

    /** Does to the values what a kernel must do. */
    public abstract void apply(Values call, Draw draw);

    /**
     * Where the contract allows several outcomes, moves {@code expected} to the one in {@code
     * actual}.
     *
     * @return what is wrong, if that outcome is not allowed
     */
    public Optional<String> reconcile(Values expected, Values actual) {
        return Optional.empty();
    }

    static byte[] xor(byte[] left, byte[] right) {
        byte[] sum = new byte[left.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = (byte) (left[i] ^ right[i]);
        }
        return sum;
    }
}
