package org.riscv.intrinsics.algorithm.sha2.lab;

import org.riscv.intrinsics.algorithm.sha2.Variant;
import org.riscv.intrinsics.kernel.Contract;

/** SHA-512's compression. */
public final class Sha512Reference extends Sha2Reference {
    public Sha512Reference(Contract contract) {
        super(contract, Variant.SHA512, "sha-512");
    }
}
