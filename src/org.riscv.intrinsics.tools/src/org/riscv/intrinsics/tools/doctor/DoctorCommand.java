package org.riscv.intrinsics.tools.doctor;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.machine.CpuOption;
import org.riscv.intrinsics.tools.machine.JdkOption;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Progress;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi doctor}. It exits 1 if a mode does not work at all. */
@Command(
        name = "doctor",
        description = "Show the CPU, the JVM, and what each mode installs or declines there.")
public final class DoctorCommand implements Callable<Integer> {
    @Mixin private final CpuOption cpu = new CpuOption();
    @Mixin private final JdkOption jdk = new JdkOption();

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "Only this mode. Default: all but java.")
    private @Nullable String mode;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        Profile profile = cpu.profile();
        List<Mode> modes =
                mode == null
                        ? Arrays.stream(Mode.values()).filter(each -> each != Mode.JAVA).toList()
                        : List.of(Mode.parse(mode));
        List<RiscvJvm> jvms = modes.stream().map(each -> jvm(profile, each)).toList();
        Progress.say("starting a JVM for each of " + modes);
        Diagnosis diagnosis = Diagnosis.of(jvm(profile, Mode.C2), jvms);
        System.out.print(json ? Json.of(diagnosis) : diagnosis.text());
        // That a JDK can't have mode graal is no fault, unless it was asked for.
        List<String> expected =
                jvms.stream()
                        .filter(
                                jvm ->
                                        mode != null
                                                || jvm.misfit().isEmpty()
                                                || jvm.mode() != Mode.GRAAL)
                        .map(jvm -> jvm.mode().toString())
                        .toList();
        return diagnosis.isHealthy(expected) ? 0 : 1;
    }

    /** An AOT cache that the user's environment names fits only the user's own class path. */
    private RiscvJvm jvm(Profile profile, Mode chosen) {
        RiscvJvm jvm = jdk.jvm(profile, chosen);
        String options =
                System.getenv("JAVA_TOOL_OPTIONS") + " " + System.getenv("JDK_JAVA_OPTIONS");
        return options.contains("-XX:AOT") ? jvm.options("-XX:AOTMode=off") : jvm;
    }
}
