package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.kernel.Kernel;

import java.util.Optional;

/** Which AES kernels a CPU may pick, as {@code -Drvi.aes} says. */
enum AesPolicy {
    /** Only those that are constant-time. It holds unless the user names the other. */
    CONSTANT_TIME("constant-time"),

    /** Also those that look secret bytes up in tables, which the cache can leak. */
    TABLES("tables");

    private final String value;

    AesPolicy(String value) {
        this.value = value;
    }

    /** The policy of this JVM. */
    static AesPolicy current() {
        return of(option());
    }

    /** What to tell the user if this JVM's option names no policy. */
    static Optional<String> complaint() {
        return complaint(option());
    }

    static AesPolicy of(String given) {
        return given.equals(TABLES.value) ? TABLES : CONSTANT_TIME;
    }

    static Optional<String> complaint(String given) {
        if (given.equals(of(given).value)) {
            return Optional.empty();
        }
        return Optional.of(
                "-Drvi.aes must be constant-time or tables, not '"
                        + given
                        + "'; AES stays constant-time");
    }

    private static String option() {
        return System.getProperty("rvi.aes", CONSTANT_TIME.value);
    }

    boolean allows(Kernel kernel) {
        return this == TABLES || kernel.isConstantTime();
    }
}
