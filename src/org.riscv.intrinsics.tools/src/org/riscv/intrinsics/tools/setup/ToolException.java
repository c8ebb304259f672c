package org.riscv.intrinsics.tools.setup;

/** Bad usage, or a tool that is missing or broken. The command prints the message and exits 2. */
public final class ToolException extends RuntimeException {
    /** The exit status of a command that ends with this exception. */
    public static final int EXIT_STATUS = 2;

    private static final long serialVersionUID = 1L;

    public ToolException(String message) {
        super(message);
    }

    public ToolException(String message, Throwable cause) {
        super(message, cause);
    }
}
