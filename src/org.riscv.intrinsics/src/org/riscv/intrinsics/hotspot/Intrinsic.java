package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.kernel.Contract;

import java.util.List;

/** HotSpot's intrinsics that this project implements, and the flags that switch each off. */
public enum Intrinsic {
    CRC32_BYTE("_updateCRC32", "UseCRC32Intrinsics", Contract.CRC32_BYTE),
    CRC32_ARRAY("_updateBytesCRC32", "UseCRC32Intrinsics", Contract.CRC32),
    CRC32_BUFFER("_updateByteBufferCRC32", "UseCRC32Intrinsics", Contract.CRC32),
    CRC32C_ARRAY("_updateBytesCRC32C", "UseCRC32CIntrinsics", Contract.CRC32C),
    CRC32C_BUFFER("_updateDirectByteBufferCRC32C", "UseCRC32CIntrinsics", Contract.CRC32C),
    ADLER32_ARRAY("_updateBytesAdler32", "UseAdler32Intrinsics", Contract.ADLER32),
    ADLER32_BUFFER("_updateByteBufferAdler32", "UseAdler32Intrinsics", Contract.ADLER32),
    CHACHA20(
            "_chacha20Block",
            "UseChaCha20Intrinsics",
            Contract.CHACHA20_XOR,
            Contract.CHACHA20_KEY_STREAM,
            Contract.XOR_BYTES),
    POLY1305("_poly1305_processBlocks", "UsePoly1305Intrinsics", Contract.POLY1305),
    AES_ENCRYPT_BLOCK("_aescrypt_encryptBlock", "UseAESIntrinsics", Contract.AES_ENCRYPT_BLOCK),
    AES_DECRYPT_BLOCK("_aescrypt_decryptBlock", "UseAESIntrinsics", Contract.AES_DECRYPT_BLOCK),
    AES_ECB_ENCRYPT(
            "_electronicCodeBook_encryptAESCrypt", "UseAESIntrinsics", Contract.AES_ECB_ENCRYPT),
    AES_ECB_DECRYPT(
            "_electronicCodeBook_decryptAESCrypt", "UseAESIntrinsics", Contract.AES_ECB_DECRYPT),
    AES_CBC_ENCRYPT(
            "_cipherBlockChaining_encryptAESCrypt", "UseAESIntrinsics", Contract.AES_CBC_ENCRYPT),
    AES_CBC_DECRYPT(
            "_cipherBlockChaining_decryptAESCrypt", "UseAESIntrinsics", Contract.AES_CBC_DECRYPT),
    AES_CTR("_counterMode_AESCrypt", "UseAESCTRIntrinsics", Contract.AES_CTR),
    GHASH("_ghash_processBlocks", "UseGHASHIntrinsics", Contract.GHASH),
    AES_GCM(
            "_galoisCounterMode_AESCrypt",
            "UseAESIntrinsics",
            Contract.AES_GCM_ENCRYPT,
            Contract.AES_GCM_DECRYPT);

    private final String hotSpotName;
    private final String flag;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Contract> contracts;

    Intrinsic(String hotSpotName, String flag, Contract... contracts) {
        this.hotSpotName = hotSpotName;
        this.flag = flag;
        this.contracts = List.of(contracts);
    }

    /** The name in {@code -XX:DisableIntrinsic} and in the log. */
    public String hotSpotName() {
        return hotSpotName;
    }

    /** The {@code -XX} flag that HotSpot has for it. */
    public String flag() {
        return flag;
    }

    /** Whether it is AES itself or one of its modes. */
    public boolean isAes() {
        return flag.startsWith("UseAES");
    }

    /** The other intrinsics whose work it does, and which switch it off with them. */
    public List<Intrinsic> parts() {
        return this == AES_GCM ? List.of(AES_CTR, GHASH) : List.of();
    }

    /** The contracts of the kernels that implement it under Graal, the main one first. */
    public List<Contract> contracts() {
        return contracts;
    }
}
