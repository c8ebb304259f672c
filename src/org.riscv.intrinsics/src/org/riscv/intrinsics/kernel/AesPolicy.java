package org.riscv.intrinsics.kernel;

import java.util.Optional;

/** Which AES kernels the {@link Catalog} may pick, as {@code -Drvi.aes} says. */
public enum AesPolicy {
    /** Only those that are constant-time. It holds unless the user names the other. */
    CONSTANT_TIME("constant-time"),

    /** Also those that look secret bytes up in tables, which the cache can leak. */
    TABLES("tables");

    private static final String PROPERTY = "rvi.aes";

    private final String value;

    AesPolicy(String value) {
        this.value = value;
    }

    /** The policy of this JVM. */
    public static AesPolicy current() {
        return TABLES.value.equals(System.getProperty(PROPERTY)) ? TABLES : CONSTANT_TIME;
    }

    /** What to tell a user whose option names no policy. */
    public static Optional<String> complaint() {
        String given = System.getProperty(PROPERTY);
        if (given == null || given.equals(current().value)) {
            return Optional.empty();
        }
        return Optional.of(
                "-Drvi.aes must be constant-time or tables, not '"
                        + given
                        + "'; AES stays constant-time");
    }

    boolean allows(Kernel kernel) {
        return this == TABLES || kernel.isConstantTime() || !kernel.contract().isAes();
    }
}
