package org.riscv.intrinsics.hotspot;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** The private fields of the JDK's ciphers whose contents reach a kernel. */
public enum JdkField {
    /** AES's forward schedule, and then its inverse one. */
    AES_SCHEDULES("AESCrypt", "sessionK", "[[I"),
    /** The schedule of the direction that the cipher was set up for. */
    AES_SCHEDULE("AESCrypt", "K", "[I"),
    MODE_CIPHER("FeedbackCipher", "embeddedCipher", "Lcom/sun/crypto/provider/SymmetricCipher;"),
    CBC_CHAIN("CipherBlockChaining", "r", "[B"),
    CTR_COUNTER("CounterMode", "counter", "[B"),
    CTR_KEY_STREAM("CounterMode", "encryptedCounter", "[B"),
    CTR_USED("CounterMode", "used", "I"),
    GHASH_STATE("GHASH", "state", "[J"),
    GHASH_SUBKEYS("GHASH", "subkeyHtbl", "[J"),
    CHACHA20_STATE("ChaCha20Cipher", "startState", "[I"),
    CHACHA20_KEY_STREAM("ChaCha20Cipher", "keyStream", "[B"),
    CHACHA20_SPENT("ChaCha20Cipher", "keyStrOffset", "I"),
    CHACHA20_MADE("ChaCha20Cipher", "keyStrLimit", "I"),
    CHACHA20_COUNTER("ChaCha20Cipher", "counter", "J"),
    CHACHA20_LAST_COUNTER("ChaCha20Cipher", "finalCounterValue", "J");

    private final String className;
    private final String fieldName;
    private final String descriptor;

    JdkField(String simpleClassName, String fieldName, String descriptor) {
        this.className = "com.sun.crypto.provider." + simpleClassName;
        this.fieldName = fieldName;
        this.descriptor = descriptor;
    }

    public String className() {
        return className;
    }

    public String fieldName() {
        return fieldName;
    }

    public String descriptor() {
        return descriptor;
    }

    /** Declines unless this JDK has it, as an instance field of this type. */
    public Field find() throws Declined {
        String missing = "this JDK has no field " + descriptor + " " + className + "." + fieldName;
        try {
            Field field = Class.forName(className, false, null).getDeclaredField(fieldName);
            if (Modifier.isStatic(field.getModifiers())
                    || !field.getType().descriptorString().equals(descriptor)) {
                throw new Declined(missing);
            }
            return field;
        } catch (ReflectiveOperationException e) {
            throw new Declined(missing, e);
        }
    }

    /** Where it lies in its object. */
    public long offset() throws Declined {
        return Native.UNSAFE.objectFieldOffset(find());
    }
}
