package org.riscv.intrinsics.binding;

/** A binding does not fit its contract, its method or its stub. */
public final class BindingException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BindingException(String message) {
        super(message);
    }
}
