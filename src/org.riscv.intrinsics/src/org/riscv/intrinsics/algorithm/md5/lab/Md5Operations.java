package org.riscv.intrinsics.algorithm.md5.lab;

import org.riscv.intrinsics.algorithm.digest.lab.DigestOperations;
import org.riscv.intrinsics.lab.Operation;

import java.util.List;
import java.util.function.Supplier;

/** MD5 through the JDK's API. */
public final class Md5Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(DigestOperations.of("MD5", "MD5", "_md5_implCompress").featured(true));
    }
}
