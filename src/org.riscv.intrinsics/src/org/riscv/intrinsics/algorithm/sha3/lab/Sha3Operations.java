package org.riscv.intrinsics.algorithm.sha3.lab;

import org.riscv.intrinsics.algorithm.digest.lab.DigestOperations;
import org.riscv.intrinsics.lab.Operation;

import java.util.List;
import java.util.function.Supplier;

/** SHA-3 through the JDK's API. */
public final class Sha3Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                DigestOperations.of("SHA3-256", "SHA3-256", "_sha3_implCompress").inFigures());
    }
}
