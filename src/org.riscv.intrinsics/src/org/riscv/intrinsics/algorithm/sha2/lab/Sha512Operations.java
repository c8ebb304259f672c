package org.riscv.intrinsics.algorithm.sha2.lab;

import org.riscv.intrinsics.algorithm.digest.lab.DigestOperations;
import org.riscv.intrinsics.lab.Operation;

import java.util.List;
import java.util.function.Supplier;

/** SHA-512 through the JDK's API. */
public final class Sha512Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(DigestOperations.of("SHA-512", "SHA512", "_sha5_implCompress").inFigures());
    }
}
