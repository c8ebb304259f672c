package org.riscv.intrinsics.asm;

/** Code that can't be assembled; the message names the instruction and the cause. */
public final class AssemblyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public AssemblyException(String message) {
        super(message);
    }

    public AssemblyException(String format, Object... arguments) {
        super(format.formatted(arguments));
    }
}
