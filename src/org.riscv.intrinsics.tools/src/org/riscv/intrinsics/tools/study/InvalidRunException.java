package org.riscv.intrinsics.tools.study;

/** A run ended well, but what it printed is no valid result. */
final class InvalidRunException extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidRunException(String message) {
        super(message);
    }
}
