package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.kernel.Contract;

/** The modes of operation, each with its direction. */
public enum AesMode {
    ECB_ENCRYPT(Aes.ECB_ENCRYPT, "aes-ecb-encrypt"),
    ECB_DECRYPT(Aes.ECB_DECRYPT, "aes-ecb-decrypt"),
    CBC_ENCRYPT(Aes.CBC_ENCRYPT, "aes-cbc-encrypt"),
    CBC_DECRYPT(Aes.CBC_DECRYPT, "aes-cbc-decrypt"),
    CTR(Aes.CTR, "aes-ctr");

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
        return this == ECB_DECRYPT || this == CBC_DECRYPT;
    }
}
