package org.riscv.intrinsics.tools.machine;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Option;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code --jdk} option, as a picocli mixin. */
public final class JdkOption {
    private static final int ELF_MACHINE_OFFSET = 18;
    private static final byte ELF_MACHINE_RISCV = (byte) 243;

    @Option(
            names = "--jdk",
            paramLabel = "JDK",
            description = "21, 25 (default), 26, 27 or 28, or the folder of your own riscv64 JDK.")
    private @Nullable Path choice;

    /** A JVM of the chosen JDK. */
    public RiscvJvm jvm(Profile profile, Mode mode) {
        RiscvJvm jvm = RiscvJvm.on(profile, mode);
        if (choice == null) {
            return jvm;
        }
        if (!choice.toString().matches("\\d{1,4}") || Files.exists(choice.resolve("bin/java"))) {
            return jvm.jdk(RiscvJdk.at(checked(choice)));
        }
        int version = Integer.parseInt(choice.toString());
        if (!Jdk.KNOWN.contains(version)) {
            throw new ToolException(
                    "--jdk %d: rvi can set up %s; for another, give its folder"
                            .formatted(version, Jdk.KNOWN));
        }
        return jvm.jdk(RiscvJdk.of(version));
    }

    private static Path checked(Path jdk) {
        try (InputStream java = Files.newInputStream(jdk.resolve("bin/java"))) {
            byte[] header = java.readNBytes(ELF_MACHINE_OFFSET + 1);
            if (header.length <= ELF_MACHINE_OFFSET
                    || header[ELF_MACHINE_OFFSET] != ELF_MACHINE_RISCV) {
                throw new ToolException("--jdk " + jdk + ": bin/java is not a riscv64 program");
            }
            return jdk.toRealPath();
        } catch (IOException e) {
            throw new ToolException("--jdk " + jdk + ": cannot read bin/java there", e);
        }
    }
}
