package org.riscv.intrinsics.api.hazard;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** One use of each kernel, which reads its input in place, from the first byte to the last. */
enum Work {
    CRC32_ARRAY(CRC32::new),
    CRC32_BUFFER(CRC32::new),
    CRC32C_ARRAY(CRC32C::new),
    CRC32C_BUFFER(CRC32C::new),
    ADLER32_ARRAY(Adler32::new),
    ADLER32_BUFFER(Adler32::new),
    ECB_ENCRYPT("AES/ECB/NoPadding"),
    ECB_DECRYPT("AES/ECB/NoPadding"),
    CBC_ENCRYPT("AES/CBC/NoPadding"),
    CBC_DECRYPT("AES/CBC/NoPadding"),
    CTR("AES/CTR/NoPadding"),
    GCM("AES/GCM/NoPadding"),
    /** Through the JDK's private class, as GCM copies the only input that it hashes at length. */
    GHASH("GHASH"),
    MD5("MD5"),
    /** Its blocks do not divide a chunk. */
    SHA3("SHA3-384"),
    BASE64("Base64"),
    CHACHA20_TRANSFORM("ChaCha20"),
    POLY1305("ChaCha20-Poly1305");

    @SuppressWarnings("ImmutableEnumChecker") // They are constructors.
    private final Supplier<Checksum> checksum;

    private final String transformation;

    /** An operation that is under way. */
    interface Session {
        /**
         * Takes the bytes between a buffer's position and limit, and leaves the buffer as it is.
         */
        void update(ByteBuffer data) throws Exception;

        /** A number that stands for all that it has seen. */
        long finish() throws Exception;
    }

    Work(Supplier<Checksum> checksum) {
        this.checksum = checksum;
        this.transformation = null;
    }

    Work(String transformation) {
        this.checksum = null;
        this.transformation = transformation;
    }

    boolean isChecksum() {
        return checksum != null;
    }

    boolean isCipher() {
        return checksum == null && this != GHASH && this != MD5 && this != SHA3 && this != BASE64;
    }

    boolean readsOffHeap() {
        return name().endsWith("BUFFER");
    }

    /** Input of the kind that it takes, with no two kibibytes alike, starting at an odd offset. */
    ByteBuffer input(int length) {
        ByteBuffer data =
                readsOffHeap()
                        ? ByteBuffer.allocateDirect(length + 3)
                        : ByteBuffer.allocate(length + 3);
        for (int at = 0; at + Integer.BYTES <= length; at += 1000) {
            data.putInt(at, 0x9e3779b9 * (at + 1));
        }
        return data.position(3);
    }

    long of(ByteBuffer data) throws Exception {
        Session session = open(data.remaining());
        session.update(data);
        return session.finish();
    }

    Session open(int length) throws Exception {
        if (isChecksum()) {
            return summing(checksum.get());
        }
        if (this == GHASH) {
            return hashing();
        }
        if (this == BASE64) {
            return encoding();
        }
        if (this == MD5 || this == SHA3) {
            return digesting(MessageDigest.getInstance(transformation));
        }
        Cipher cipher = cipher();
        init(cipher, 32, 0);
        byte[] out = new byte[length + 32];
        return new Session() {
            @Override
            public void update(ByteBuffer data) throws GeneralSecurityException {
                if (Work.this == POLY1305) {
                    cipher.updateAAD(data.array(), data.position(), data.remaining());
                } else {
                    cipher.update(data.array(), data.position(), data.remaining(), out, 1);
                }
            }

            @Override
            public long finish() throws GeneralSecurityException {
                return 31L * Arrays.hashCode(cipher.doFinal()) + sampleOf(out);
            }
        };
    }

    /** Some of every block, which under an emulator is much quicker than all of it. */
    private static long sampleOf(byte[] out) {
        long hash = 0;
        for (int at = 1; at < out.length; at += 16) {
            hash = 31 * hash + out[at];
        }
        return hash;
    }

    Cipher cipher() throws GeneralSecurityException {
        return Cipher.getInstance(transformation);
    }

    /** ChaCha20 takes a key of 32 bytes, whatever is asked. */
    void init(Cipher cipher, int keyBytes, int nonce) throws GeneralSecurityException {
        boolean aes = transformation.startsWith("AES");
        byte[] iv = ByteBuffer.allocate(aes && this != GCM ? 16 : 12).putInt(nonce).array();
        cipher.init(
                name().endsWith("DECRYPT") ? Cipher.DECRYPT_MODE : Cipher.ENCRYPT_MODE,
                new SecretKeySpec(new byte[aes ? keyBytes : 32], aes ? "AES" : "ChaCha20"),
                switch (this) {
                    case ECB_ENCRYPT, ECB_DECRYPT -> null;
                    case GCM -> new GCMParameterSpec(128, iv);
                    case CHACHA20_TRANSFORM -> new ChaCha20ParameterSpec(iv, 1);
                    default -> new IvParameterSpec(iv);
                });
    }

    private static Session summing(Checksum sum) {
        return new Session() {
            @Override
            public void update(ByteBuffer data) {
                if (data.hasArray()) {
                    sum.update(data.array(), data.position(), data.remaining());
                } else {
                    sum.update(data.duplicate());
                }
            }

            @Override
            public long finish() {
                return sum.getValue();
            }
        };
    }

    private static Session digesting(MessageDigest digest) {
        return new Session() {
            @Override
            public void update(ByteBuffer data) {
                digest.update(data.array(), data.position(), data.remaining());
            }

            @Override
            public long finish() {
                return Arrays.hashCode(digest.digest());
            }
        };
    }

    private static Session encoding() {
        return new Session() {
            private ByteBuffer text;

            @Override
            public void update(ByteBuffer data) {
                text = Base64.getEncoder().encode(data.duplicate());
            }

            @Override
            public long finish() {
                return 31L * text.slice(0, 32).hashCode()
                        + 37L * text.slice(text.limit() - 32, 32).hashCode()
                        + sampleOf(text.array());
            }
        };
    }

    private static Session hashing() throws ReflectiveOperationException {
        Object ghash =
                Ghash.CREATE.newInstance(
                        (Object) new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 8, 7, 6, 5, 4, 3, 2});
        return new Session() {
            @Override
            public void update(ByteBuffer data) throws ReflectiveOperationException {
                Ghash.UPDATE.invoke(ghash, data.array(), data.position(), data.remaining());
            }

            @Override
            public long finish() throws ReflectiveOperationException {
                return Arrays.hashCode((byte[]) Ghash.DIGEST.invoke(ghash));
            }
        };
    }

    private static final class Ghash {
        static final Constructor<?> CREATE;
        static final Method UPDATE;
        static final Method DIGEST;

        static {
            try {
                Class<?> type = Class.forName("com.sun.crypto.provider.GHASH");
                CREATE = type.getDeclaredConstructor(byte[].class);
                UPDATE = type.getDeclaredMethod("update", byte[].class, int.class, int.class);
                DIGEST = type.getDeclaredMethod("digest");
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            AccessibleObject.setAccessible(new AccessibleObject[] {CREATE, UPDATE, DIGEST}, true);
        }
    }
}
