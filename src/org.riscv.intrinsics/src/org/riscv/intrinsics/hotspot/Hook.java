package org.riscv.intrinsics.hotspot;

/**
 * The JDK methods that mode {@code graal} compiles, each with a kernel in it. Where HotSpot's own
 * intrinsic is a native method, which is never compiled, the hook is its caller.
 */
public enum Hook {
    CRC32_BYTE(Intrinsic.CRC32_BYTE, "java.util.zip.CRC32", "update", "(I)V"),
    CRC32_ARRAY(Intrinsic.CRC32_ARRAY, "java.util.zip.CRC32", "updateBytes", "(I[BII)I"),
    CRC32_BUFFER(Intrinsic.CRC32_BUFFER, "java.util.zip.CRC32", "updateByteBuffer", "(IJII)I"),
    CRC32C_ARRAY(Intrinsic.CRC32C_ARRAY, "java.util.zip.CRC32C", "updateBytes", "(I[BII)I"),
    CRC32C_BUFFER(
            Intrinsic.CRC32C_BUFFER, "java.util.zip.CRC32C", "updateDirectByteBuffer", "(IJII)I"),
    ADLER32_BYTE(Intrinsic.ADLER32_ARRAY, "java.util.zip.Adler32", "update", "(I)V"),
    ADLER32_ARRAY(Intrinsic.ADLER32_ARRAY, "java.util.zip.Adler32", "update", "([BII)V"),
    ADLER32_BUFFER(
            Intrinsic.ADLER32_BUFFER,
            "java.util.zip.Adler32",
            "update",
            "(Ljava/nio/ByteBuffer;)V"),
    CHACHA20_BLOCK(
            Intrinsic.CHACHA20,
            "com.sun.crypto.provider.ChaCha20Cipher",
            "implChaCha20Block",
            "([I[B)I"),
    CHACHA20_TRANSFORM(
            Intrinsic.CHACHA20,
            "com.sun.crypto.provider.ChaCha20Cipher",
            "chaCha20Transform",
            "([BII[BI)V"),
    POLY1305(
            Intrinsic.POLY1305,
            "com.sun.crypto.provider.Poly1305",
            "processMultipleBlocks",
            "([BII[J[J)V"),
    AES_ENCRYPT_BLOCK(
            Intrinsic.AES_ENCRYPT_BLOCK,
            "com.sun.crypto.provider.AESCrypt",
            "implEncryptBlock",
            "([BI[BI)V"),
    AES_DECRYPT_BLOCK(
            Intrinsic.AES_DECRYPT_BLOCK,
            "com.sun.crypto.provider.AESCrypt",
            "implDecryptBlock",
            "([BI[BI)V"),
    ECB_ENCRYPT(
            Intrinsic.AES_ECB_ENCRYPT,
            "com.sun.crypto.provider.ElectronicCodeBook",
            "implECBEncrypt",
            "([BII[BI)I"),
    ECB_DECRYPT(
            Intrinsic.AES_ECB_DECRYPT,
            "com.sun.crypto.provider.ElectronicCodeBook",
            "implECBDecrypt",
            "([BII[BI)I"),
    CBC_ENCRYPT(
            Intrinsic.AES_CBC_ENCRYPT,
            "com.sun.crypto.provider.CipherBlockChaining",
            "implEncrypt",
            "([BII[BI)I"),
    CBC_DECRYPT(
            Intrinsic.AES_CBC_DECRYPT,
            "com.sun.crypto.provider.CipherBlockChaining",
            "implDecrypt",
            "([BII[BI)I"),
    CTR(Intrinsic.AES_CTR, "com.sun.crypto.provider.CounterMode", "implCrypt", "([BII[BI)I"),
    GHASH(Intrinsic.GHASH, "com.sun.crypto.provider.GHASH", "processBlocks", "([BII[J[J)V"),
    GCM(
            Intrinsic.AES_GCM,
            "com.sun.crypto.provider.GaloisCounterMode",
            "implGCMCrypt0",
            "([BII[BI[BILcom/sun/crypto/provider/GCTR;Lcom/sun/crypto/provider/GHASH;)I");

    private final Intrinsic intrinsic;
    private final String className;
    private final String methodName;
    private final String descriptor;

    Hook(Intrinsic intrinsic, String className, String methodName, String descriptor) {
        this.intrinsic = intrinsic;
        this.className = className;
        this.methodName = methodName;
        this.descriptor = descriptor;
    }

    /** The intrinsic that it answers to, in the log and in {@code -XX:DisableIntrinsic}. */
    public Intrinsic intrinsic() {
        return intrinsic;
    }

    public String className() {
        return className;
    }

    public String methodName() {
        return methodName;
    }

    public String descriptor() {
        return descriptor;
    }

    /** Whether a method of its class is this hook. */
    public boolean is(String name, String methodDescriptor) {
        return methodName.equals(name) && descriptor.equals(methodDescriptor);
    }

    /**
     * Hooks of one family get hot together. A mode's hook is called once an update, long after the
     * block cipher or hash inside it has shown that it is worth compiling.
     */
    public String family() {
        return intrinsic.isAes() || intrinsic == Intrinsic.GHASH ? "AES" : className;
    }
}
