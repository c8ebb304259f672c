package org.riscv.intrinsics.tools.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

/** How a {@link Command} ended, and what it wrote. */
public final class Outcome {
    private static final int SHOWN_CHARACTERS = 4000;

    private final String program;
    private final int status;
    private final boolean timedOut;
    private final byte[] out;
    private final String err;

    Outcome(String program, int status, boolean timedOut, byte[] out, String err) {
        this.program = program;
        this.status = status;
        this.timedOut = timedOut;
        this.out = out;
        this.err = err;
    }

    /** The exit status: 128 plus the signal's number if a signal ended the process. */
    public int status() {
        return status;
    }

    public boolean timedOut() {
        return timedOut;
    }

    public boolean succeeded() {
        return status == 0 && !timedOut;
    }

    public byte[] outBytes() {
        return out.clone();
    }

    public String out() {
        return new String(out, UTF_8);
    }

    public String err() {
        return err;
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
