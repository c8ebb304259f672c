package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import jdk.internal.access.SharedSecrets;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Checks what kernels assume of the JVM's arrays and of the JDK's classes. It makes one object of
 * each class from known bytes, and looks at what the JDK has put in its fields.
 */
public final class JdkLayout {
    private static final String PROVIDER = "com.sun.crypto.provider";
    private static final String POLY1305_FIELD =
            "sun.security.util.math.intpoly.IntegerPolynomial1305";
    private static final int BLOCK_BYTES = 16;
    private static final int KEY_WORDS = 44;
    private static final int SUBKEY_WORDS = 18;

    /** Words of FIPS 197, appendix C.1, whose key is the bytes 0 to 15: of rounds 0 and 10. */
    private static final int FIRST_KEY_WORD = 0x00010203;

    private static final int LAST_ROUND_WORD = 0x13111d7f;

    /** The same, of round 1 of the equivalent inverse cipher. */
    private static final int INVERSE_ROUND_WORD = 0x13aa29be;

    /** An {@code AESCrypt} that has passed its check. */
    private @Nullable Object aes;

    /** Declines an intrinsic whose kernels would misread this JVM's memory. */
    public void require(Intrinsic intrinsic) throws Declined {
        requireArrays();
        try {
            if (intrinsic.isAes()) {
                requireMode(intrinsic, aes());
            }
            switch (intrinsic) {
                case GHASH, AES_GCM -> requireGhash();
                case CHACHA20 -> requireChaCha20();
                case POLY1305 -> requirePoly1305();
                default -> {}
            }
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK's classes are not as rvi knows them", e);
        }
    }

    /** Elements are packed, state is aligned, and a key's length lies just before its words. */
    private static void requireArrays() throws Declined {
        int[] key = new int[KEY_WORDS];
        long words = UNSAFE.arrayBaseOffset(int[].class);
        expect(
                UNSAFE.arrayIndexScale(byte[].class) == Byte.BYTES
                        && UNSAFE.arrayIndexScale(int[].class) == Integer.BYTES
                        && UNSAFE.arrayIndexScale(long[].class) == Long.BYTES
                        && UNSAFE.arrayBaseOffset(byte[].class) % Integer.BYTES == 0
                        && UNSAFE.arrayBaseOffset(long[].class) % Long.BYTES == 0
                        && words % Integer.BYTES == 0
                        && UNSAFE.getInt(key, words - Integer.BYTES) == key.length,
                "arrays");
    }

    private Object aes() throws Declined, ReflectiveOperationException {
        if (aes == null) {
            Object cipher = create("AESCrypt");
            Method init = method(cipher, boolean.class, String.class, byte[].class);
            init.invoke(cipher, true, "AES", countingBytes());
            int[] inverse = (int[]) read(cipher, JdkField.AES_SCHEDULE);
            init.invoke(cipher, false, "AES", countingBytes());
            int[] forward = (int[]) read(cipher, JdkField.AES_SCHEDULE);
            expect(
                    forward.length == KEY_WORDS
                            && forward[0] == FIRST_KEY_WORD
                            && forward[KEY_WORDS - 4] == LAST_ROUND_WORD
                            && Arrays.equals(
                                    forward, ((int[][]) read(cipher, JdkField.AES_SCHEDULES))[0])
                            && inverse.length == KEY_WORDS
                            && inverse[0] == FIRST_KEY_WORD
                            && inverse[4] == LAST_ROUND_WORD
                            && inverse[8] == INVERSE_ROUND_WORD,
                    "AES keys");
            aes = cipher;
        }
        return aes;
    }

    private static void requireMode(Intrinsic intrinsic, Object cipher)
            throws Declined, ReflectiveOperationException {
        var _ = JdkField.MODE_CIPHER.find();
        if (intrinsic == Intrinsic.AES_CBC_ENCRYPT || intrinsic == Intrinsic.AES_CBC_DECRYPT) {
            Object mode = mode("CipherBlockChaining", cipher);
            expect(
                    Arrays.equals((byte[]) read(mode, JdkField.CBC_CHAIN), countingBytes()),
                    "CBC's state");
        } else if (intrinsic == Intrinsic.AES_CTR || intrinsic == Intrinsic.AES_GCM) {
            Object mode = mode("CounterMode", cipher);
            expect(
                    Arrays.equals((byte[]) read(mode, JdkField.CTR_COUNTER), countingBytes())
                            && ((byte[]) read(mode, JdkField.CTR_KEY_STREAM)).length == BLOCK_BYTES
                            && UNSAFE.getInt(mode, JdkField.CTR_USED.offset()) == BLOCK_BYTES,
                    "CTR's state");
        }
    }

    private static Object mode(String name, Object cipher) throws ReflectiveOperationException {
        Object mode = create(name, cipher);
        method(mode, boolean.class, String.class, byte[].class, byte[].class)
                .invoke(mode, false, "AES", countingBytes(), countingBytes());
        return mode;
    }

    private static void requireGhash() throws Declined, ReflectiveOperationException {
        Object ghash = create("GHASH", (Object) countingBytes());
        long[] subkeys =
                Arrays.copyOf(new long[] {0x0001020304050607L, 0x08090a0b0c0d0e0fL}, SUBKEY_WORDS);
        expect(
                Arrays.equals((long[]) read(ghash, JdkField.GHASH_STATE), new long[2])
                        && Arrays.equals((long[]) read(ghash, JdkField.GHASH_SUBKEYS), subkeys),
                "GHASH's state");
    }

    private static void requireChaCha20() throws Declined, ReflectiveOperationException {
        Class<?> cipher = type(PROVIDER + ".ChaCha20Cipher");
        expect(
                constant(cipher, "KS_SIZE_INTS") == 16 && constant(cipher, "KS_MAX_LEN") == 1024,
                "ChaCha20's state");
    }

    private static void requirePoly1305() throws Declined, ReflectiveOperationException {
        Class<?> field = type(PROVIDER + ".Poly1305").getDeclaredField("ipl1305").getType();
        Class<?> limbs = type(POLY1305_FIELD);
        expect(
                field.isAssignableFrom(limbs)
                        && constant(limbs, "NUM_LIMBS") == 5
                        && constant(limbs, "BITS_PER_LIMB") == 26,
                "Poly1305's limbs");
    }

    private static void expect(boolean holds, String what) throws Declined {
        if (!holds) {
            throw new Declined("this JVM lays " + what + " out in a way that rvi does not know");
        }
    }

    private static byte[] countingBytes() {
        byte[] bytes = new byte[BLOCK_BYTES];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) i;
        }
        return bytes;
    }

    private static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(name, false, null);
    }

    /** Calls the provider's constructor that takes these arguments. */
    private static Object create(String name, Object... arguments)
            throws ReflectiveOperationException {
        SharedSecrets.getJavaLangAccess()
                .addOpens(Object.class.getModule(), PROVIDER, JdkLayout.class.getModule());
        for (Constructor<?> constructor : type(PROVIDER + "." + name).getDeclaredConstructors()) {
            Class<?>[] parameters = constructor.getParameterTypes();
            if (parameters.length == arguments.length
                    && (arguments.length == 0 || parameters[0].isInstance(arguments[0]))) {
                constructor.setAccessible(true);
                return constructor.newInstance(arguments);
            }
        }
        throw new NoSuchMethodException(name + ".<init>");
    }

    private static Method method(Object owner, Class<?>... parameters)
            throws NoSuchMethodException {
        Method init = owner.getClass().getDeclaredMethod("init", parameters);
        init.setAccessible(true);
        return init;
    }

    private static Object read(Object owner, JdkField field) throws Declined {
        Object value = UNSAFE.getReference(owner, field.offset());
        expect(value != null, field.className());
        return value;
    }

    private static int constant(Class<?> owner, String name) throws ReflectiveOperationException {
        Field field = owner.getDeclaredField(name);
        if (field.getType() != int.class) {
            throw new NoSuchFieldException(name);
        }
        return UNSAFE.getInt(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field));
    }
}
