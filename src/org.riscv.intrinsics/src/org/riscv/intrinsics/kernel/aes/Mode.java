package org.riscv.intrinsics.kernel.aes;

import org.riscv.intrinsics.kernel.Contract;

/** The modes of operation, each with its direction. */
public enum Mode {
    ECB_ENCRYPT(Contract.AES_ECB_ENCRYPT, "aes-ecb-encrypt"),
    ECB_DECRYPT(Contract.AES_ECB_DECRYPT, "aes-ecb-decrypt"),
    CBC_ENCRYPT(Contract.AES_CBC_ENCRYPT, "aes-cbc-encrypt"),
    CBC_DECRYPT(Contract.AES_CBC_DECRYPT, "aes-cbc-decrypt"),
    CTR(Contract.AES_CTR, "aes-ctr");

    private final Contract contract;
    private final String prefix;

    Mode(Contract contract, String prefix) {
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
