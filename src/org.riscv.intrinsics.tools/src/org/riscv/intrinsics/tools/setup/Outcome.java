package org.riscv.intrinsics.tools.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * How a {@link Command} ended, and what it wrote.
 *
 * @param status 128 plus the signal's number if a signal ended the process
 */
public record Outcome(String program, int status, boolean timedOut, byte[] outBytes, String err) {
    private static final int SHOWN_CHARACTERS = 4000;

    public boolean succeeded() {
        return status == 0 && !timedOut;
    }

    public String out() {
        return new String(outBytes, UTF_8);
    }

    /** Returns this outcome if the command succeeded, and otherwise throws with its last output. */
    public Outcome orThrow() {
        if (!succeeded()) {
            throw new ToolException(toString());
        }
        return this;
    }

    @Override
    public String toString() {
        String ending = timedOut ? " ran out of time" : " ended with status " + status;
        return (program + ending + "\n" + tail(out()) + tail(err)).strip();
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - SHOWN_CHARACTERS));
    }
}
