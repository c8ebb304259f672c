package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.BenchJar;
import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The server and its clients, from bench/. */
record ServerWorkload(List<String> options) implements ScoredWorkload {
    @Override
    public Command command(Jvm jvm, Path folder) throws IOException {
        return jvm.command().with("-cp", BenchJar.path(), BenchJar.SERVER_CLASS, options);
    }
}
