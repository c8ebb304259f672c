package org.riscv.intrinsics.algorithm.sha1.lab;

import org.riscv.intrinsics.algorithm.digest.lab.DigestOperations;
import org.riscv.intrinsics.lab.Operation;

import java.util.List;
import java.util.function.Supplier;

/** SHA-1 through the JDK's API. */
public final class Sha1Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(DigestOperations.of("SHA-1", "SHA1", "_sha_implCompress").inFigures());
    }
}
