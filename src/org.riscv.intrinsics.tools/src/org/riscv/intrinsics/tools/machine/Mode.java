package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.hotspot.SupportedJvm;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.cli.Names;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Whose intrinsics a JVM runs, as {@code --mode} names it. */
public enum Mode {
    /** This project's plugins and back end, in place of C2. */
    GRAAL,
    /** Stock C2, calling this project's kernels as its stubs. */
    STUBS,
    /** The stock JVM, untouched. */
    C2,
    /** The stock JVM with every experimental flag that helps on the CPU. */
    C2_BEST,
    /** The stock JVM with these intrinsics off. */
    JAVA;

    private static final int FIRST_WITH_ZVKG = 27;

    public static Mode parse(String name) {
        return Names.pick("mode", name, List.of(values()), Mode::toString);
    }

    /** Whether the JVM runs this project's kernels. */
    public boolean usesKernels() {
        return this == GRAAL || this == STUBS;
    }

    /** The modules of the JDK without which a JVM does not start in this mode. */
    public List<String> modules() {
        return switch (this) {
            case GRAAL -> List.of(LaunchOptions.GRAAL_NEEDS.split(","));
            case STUBS -> List.of("java.instrument");
            case C2, C2_BEST, JAVA -> List.of();
        };
    }

    /** Why a JDK can't have this mode, if so. */
    public Optional<String> misfit(int jdk) {
        if (usesKernels() && jdk < Jdk.OLDEST) {
            return Optional.of(
                    "JDK %d is too old for mode %s; mode stubs needs JDK %d"
                            .formatted(jdk, this, Jdk.OLDEST));
        }
        return this == GRAAL && jdk != Jdk.USUAL
                ? Optional.of(SupportedJvm.whyNoGraal(jdk))
                : Optional.empty();
    }

    /** The JVM options that select this mode, with absolute paths. */
    public List<String> options(Profile profile, int jdk) {
        return switch (this) {
            case GRAAL -> LaunchOptions.all();
            case STUBS -> List.of("-javaagent:" + Installation.productJar());
            case C2 -> List.of();
            case C2_BEST -> jdk < Jdk.USUAL ? List.of() : experimentalFlags(profile, jdk);
            case JAVA -> List.of("-XX:+UnlockDiagnosticVMOptions", disableIntrinsics(jdk));
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static List<String> experimentalFlags(Profile profile, int jdk) {
        List<String> flags = new ArrayList<>();
        if (profile.has(Extension.ZVBB)) {
            flags.add("-XX:+UseZvbb");
        }
        if (profile.has(Extension.ZVBC)) {
            flags.add("-XX:+UseZvbc");
        }
        // One flag turns on HotSpot's stubs for both ciphers and digests.
        if (Stream.of(Extension.ZVKNED, Extension.ZVKNHB, Extension.ZVKB).allMatch(profile::has)) {
            flags.add("-XX:+UseZvkn");
        }
        if (jdk >= FIRST_WITH_ZVKG && profile.has(Extension.ZVKG)) {
            flags.add("-XX:+UseZvkg");
        }
        if (!flags.isEmpty()) {
            // Later JDKs count them as diagnostic.
            flags.addAll(
                    0,
                    List.of("-XX:+UnlockExperimentalVMOptions", "-XX:+UnlockDiagnosticVMOptions"));
        }
        return flags;
    }

    private static String disableIntrinsics(int jdk) {
        return "-XX:DisableIntrinsic=" + String.join(",", Catalog.switchesIn(jdk));
    }
}
