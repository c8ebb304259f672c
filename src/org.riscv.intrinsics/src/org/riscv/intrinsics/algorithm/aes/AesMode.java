package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.kernel.Contract;

/** What an AES kernel does: one block or a mode of operation, in one direction. */
public enum AesMode {
    ENCRYPT(Aes.ENCRYPT_BLOCK, "aes-encrypt"),
    DECRYPT(Aes.DECRYPT_BLOCK, "aes-decrypt"),
    ECB_ENCRYPT(Aes.ECB_ENCRYPT, "aes-ecb-encrypt"),
    ECB_DECRYPT(Aes.ECB_DECRYPT, "aes-ecb-decrypt"),
    CBC_ENCRYPT(Aes.CBC_ENCRYPT, "aes-cbc-encrypt"),
    CBC_DECRYPT(Aes.CBC_DECRYPT, "aes-cbc-decrypt"),
    CTR(Aes.CTR, "aes-ctr"),
    GCM_ENCRYPT(Gcm.ENCRYPT, "aes-gcm-encrypt"),
    GCM_DECRYPT(Gcm.DECRYPT, "aes-gcm-decrypt");

    private final Contract contract;
    private final String prefix;

    AesMode(Contract contract, String prefix) {
        this.contract = contract;
        this.prefix = prefix;
    }

    public Contract contract() {
        return contract;
    }

    /** The name of the kernel that runs this mode by some technique. */
    public String kernelName(String technique) {
        return prefix + "-" + technique;
    }

    /** Whether it needs the inverse cipher. */
    public boolean decrypts() {
        return this == DECRYPT || this == ECB_DECRYPT || this == CBC_DECRYPT;
    }
}
