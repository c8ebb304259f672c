package org.riscv.intrinsics.binding;

/** Why the JDK's own code runs instead of ours. The message completes a line of the log. */
public final class Declined extends Exception {
    private static final long serialVersionUID = 1;

    public Declined(String why) {
        super(why);
    }

    public Declined(String why, Throwable cause) {
        super(why + ": " + cause, cause);
    }
}
