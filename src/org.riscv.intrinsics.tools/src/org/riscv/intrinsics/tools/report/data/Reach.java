package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

/**
 * What became of an intrinsic in a probing run of the workload.
 *
 * @param detail this project's kernel for it, or why that was declined; else empty
 */
public record Reach(String configuration, String intrinsic, State state, String detail) {
    public Reach {
        requireNonNull(configuration, "a reach has no configuration");
        requireNonNull(intrinsic, "a reach has no intrinsic");
        requireNonNull(state, "a reach has no known state");
        requireNonNull(detail, "a reach has no detail");
    }

    /** How far the workload and the JVM got with it. */
    public enum State {
        USED("used"),
        /** Its caller ran, too briefly to show which of its intrinsics it took. */
        PERHAPS_USED("perhaps used"),
        NOT_ON("reached, but not on in this JVM"),
        COLD("reached, but too rarely to be compiled in"),
        NOT_REACHED("not reached"),
        /** Of other intrinsics than this project's, the log tells only whether they were used. */
        NOT_USED("not on, or not reached");

        private final String words;

        State(String words) {
            this.words = words;
        }
    }

    public boolean reached() {
        return state != State.NOT_REACHED && state != State.NOT_USED;
    }

    public String words() {
        return state.words + (detail.isEmpty() ? "" : " (" + detail + ")");
    }
}
