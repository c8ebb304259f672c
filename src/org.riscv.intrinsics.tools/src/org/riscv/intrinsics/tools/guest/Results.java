package org.riscv.intrinsics.tools.guest;

import org.riscv.intrinsics.lab.Operation;

import java.nio.file.Path;

/** The files through which {@link Driver} and the host talk. */
public record Results(Path folder) {
    /** The stepper's machine code, from the host. */
    public Path stepper() {
        return folder.resolve("stepper");
    }

    /** The code cache at the end, as jcmd's Compiler.perfmap lists it. */
    public Path stubs() {
        return folder.resolve("stubs");
    }

    /** The compiled methods at the end, as jcmd's Compiler.codelist lists them. */
    public Path methods() {
        return folder.resolve("methods");
    }

    public Path ending(Operation operation) {
        return folder.resolve(operation.name() + ".ending");
    }

    public Path output(Operation operation, int size) {
        return folder.resolve(operation.name() + "." + size + ".output");
    }

    public Path trace(Operation operation, int size) {
        return folder.resolve(operation.name() + "." + size + ".trace");
    }

    /** The time of one call. */
    public Path nanos(Operation operation, int size) {
        return folder.resolve(operation.name() + "." + size + ".nanos");
    }
}
