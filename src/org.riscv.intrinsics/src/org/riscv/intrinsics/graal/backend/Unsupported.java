package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.PermanentBailoutException;

/** The bailout for something that this back end does not compile. */
final class Unsupported extends PermanentBailoutException {
    private static final long serialVersionUID = 1;

    Unsupported(String what) {
        super("the RISC-V back end does not compile %s", what);
    }
}
