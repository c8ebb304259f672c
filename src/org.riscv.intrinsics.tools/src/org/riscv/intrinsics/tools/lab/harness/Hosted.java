package org.riscv.intrinsics.tools.lab.harness;

import java.nio.file.Path;

/**
 * A kernel that calls code outside the harness, which must therefore run in that code's process.
 */
public interface Hosted {
    /** Runs the harness there, and gives its output. */
    byte[] run(Path program);
}
