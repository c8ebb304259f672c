package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.algorithm.aes.sliced.SlicedKernel;
import org.riscv.intrinsics.algorithm.aes.table.TableKernel;
import org.riscv.intrinsics.algorithm.aes.zvk.ZvknedKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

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

    static AesMode of(Contract contract) {
        for (AesMode mode : values()) {
            if (mode.contract.equals(contract)) {
                return mode;
            }
        }
        throw new IllegalArgumentException(contract + " is no mode of AES");
    }

    /** The best first. */
    List<Kernel> kernels() {
        return switch (this) {
            case GCM_ENCRYPT, GCM_DECRYPT -> List.of(ZvknedKernel.withHash(this));
            case ENCRYPT, CBC_ENCRYPT ->
                    List.of(ZvknedKernel.of(this), TableKernel.of(this), SlicedKernel.scalar(this));
            case DECRYPT ->
                    List.of(
                            ZvknedKernel.of(this),
                            TableKernel.decryptWithInverseKeys(),
                            TableKernel.of(this),
                            SlicedKernel.scalar(this));
            default ->
                    List.of(
                            ZvknedKernel.of(this),
                            SlicedKernel.vector(this),
                            SlicedKernel.scalar(this));
        };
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
