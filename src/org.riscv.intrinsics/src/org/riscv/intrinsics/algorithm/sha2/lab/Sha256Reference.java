package org.riscv.intrinsics.algorithm.sha2.lab;

import org.riscv.intrinsics.algorithm.sha2.Variant;
import org.riscv.intrinsics.kernel.Contract;

/** SHA-256's compression. */
public final class Sha256Reference extends Sha2Reference {
    public Sha256Reference(Contract contract) {
        super(contract, Variant.SHA256, "sha-256");
    }
}
