package org.riscv.intrinsics.algorithm.aes;

import static org.riscv.intrinsics.binding.JdkObjects.countingBytes;
import static org.riscv.intrinsics.binding.JdkObjects.expect;
import static org.riscv.intrinsics.binding.JdkObjects.read;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Arrays;

/** Where the JDK keeps AES's keys and state. It is checked on objects made from known bytes. */
public final class AesLayout {
    public static final String PROVIDER = "com.sun.crypto.provider.";

    static final String ECB = PROVIDER + "ElectronicCodeBook";
    static final String CBC = PROVIDER + "CipherBlockChaining";
    static final String CTR = PROVIDER + "CounterMode";

    static final JdkField EMBEDDED =
            new JdkField(
                    PROVIDER + "FeedbackCipher",
                    "embeddedCipher",
                    "Lcom/sun/crypto/provider/SymmetricCipher;");
    static final JdkField CHAIN = new JdkField(CBC, "r", "[B");
    public static final JdkField COUNTER = new JdkField(CTR, "counter", "[B");
    public static final JdkField KEY_STREAM = new JdkField(CTR, "encryptedCounter", "[B");
    public static final JdkField USED = new JdkField(CTR, "used", "I");

    private static final int KEY_WORDS = 44;

    /** Words of FIPS 197, appendix C.1, whose key is the bytes 0 to 15: of rounds 0 and 10. */
    private static final int FIRST_KEY_WORD = 0x00010203;

    private static final int LAST_ROUND_WORD = 0x13111d7f;

    /** The same, of round 1 of the equivalent inverse cipher. */
    private static final int INVERSE_ROUND_WORD = 0x13aa29be;

    /** A cipher that has passed its check. */
    private static @Nullable Object checked;

    private AesLayout() {}

    /** The JDK's AES, set up. */
    public static Object cipher(boolean decrypts, byte[] key) throws ReflectiveOperationException {
        Object cipher = JdkObjects.create(AesKeys.RUNNING.cipher);
        JdkObjects.call(cipher, "init", decrypts, "AES", key);
        return cipher;
    }

    static synchronized void require(Contract contract)
            throws Declined, ReflectiveOperationException {
        if (checked == null) {
            checked = checkKeys();
        }
        if (contract.arguments().contains(Aes.CHAIN)) {
            expect(
                    Arrays.equals((byte[]) read(mode(CBC, checked), CHAIN), countingBytes()),
                    "CBC's state");
        } else if (contract.arguments().contains(Aes.COUNTER)) {
            Object mode = mode(CTR, checked);
            expect(
                    Arrays.equals((byte[]) read(mode, COUNTER), countingBytes())
                            && ((byte[]) read(mode, KEY_STREAM)).length == Rijndael.BLOCK
                            && read(mode, USED).equals(Rijndael.BLOCK),
                    "CTR's state");
        }
    }

    private static Object checkKeys() throws Declined, ReflectiveOperationException {
        Object cipher = cipher(true, countingBytes());
        int[] inverse = (int[]) read(cipher, AesKeys.RUNNING.inverse);
        Object held = read(cipher(false, countingBytes()), AesKeys.RUNNING.forward);
        int[] forward = held instanceof int[][] both ? both[0] : (int[]) held;
        expect(
                forward.length == KEY_WORDS
                        && forward[0] == FIRST_KEY_WORD
                        && forward[KEY_WORDS - 4] == LAST_ROUND_WORD
                        && inverse.length == KEY_WORDS
                        && inverse[0] == FIRST_KEY_WORD
                        && inverse[4] == LAST_ROUND_WORD
                        && inverse[8] == INVERSE_ROUND_WORD,
                "AES keys");
        return cipher;
    }

    private static Object mode(String name, Object cipher) throws ReflectiveOperationException {
        Object mode = JdkObjects.create(name, cipher);
        JdkObjects.call(mode, "init", false, "AES", countingBytes(), countingBytes());
        return mode;
    }
}
