package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.kernel.Kernel;

/** A kernel could not be generated or run to its end, so it has no cost. */
public final class BrokenKernelException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BrokenKernelException(Kernel kernel, String what) {
        super(kernel + " " + what + "; see ./rvi check " + kernel);
    }
}
