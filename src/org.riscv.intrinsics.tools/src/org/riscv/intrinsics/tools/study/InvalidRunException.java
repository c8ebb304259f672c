package org.riscv.intrinsics.tools.study;

/** A run gave no valid result. */
final class InvalidRunException extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidRunException(String message) {
        super(message);
    }
}
