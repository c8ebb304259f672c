package org.riscv.intrinsics.tools.cli;

import static java.util.Objects.requireNonNullElse;

import org.apache.commons.lang3.exception.ExceptionUtils;

/** As much of a text from outside as fits into a message. */
public final class Excerpt {
    private static final int MAX_LENGTH = 200;

    private Excerpt() {}

    public static String of(String text) {
        return text.length() <= MAX_LENGTH ? text : text.substring(0, MAX_LENGTH) + "...";
    }

    /** The first line of the innermost message. */
    public static String ofCause(Throwable problem) {
        Throwable cause = ExceptionUtils.getRootCause(problem);
        String message = requireNonNullElse(cause.getMessage(), "a field is missing");
        return of(message.lines().findFirst().orElse(""));
    }
}
