package org.riscv.intrinsics.tools.compare;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.machine.CpuOption;
import org.riscv.intrinsics.tools.machine.JdkOption;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.ModelOption;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;

/** {@code rvi compare}. */
@Command(
        name = "compare",
        description = {
            "Run operations under Graal and under C2, and show what each costs.",
            "Exits 1 if the results differ or a kernel did not run."
        })
public final class CompareCommand implements Callable<Integer> {
    @Mixin private final CpuOption cpu = new CpuOption();
    @Mixin private final ModelOption model = new ModelOption();
    @Mixin private final JdkOption jdk = new JdkOption();

    @Option(
            names = "--ops",
            paramLabel = "NAME,...",
            description = {
                "Operations: names, patterns such as 'tls-*', or all.",
                "Default: each kind of kernel once."
            })
    private @Nullable String operations;

    @Option(
            names = "--sizes",
            split = ",",
            paramLabel = "BYTES",
            description = "Bytes in a call. Default: 64,1024,16384; for tls-* 64,1400,16384.")
    private List<Integer> sizes = List.of();

    @Option(
            names = "--offset",
            paramLabel = "BYTES",
            description = "Where input and output start in their buffers. Default: 0.")
    private int offset;

    @Option(names = "--mode", paramLabel = "MODE", description = "What to judge. Default: graal.")
    private String mode = Mode.GRAAL.toString();

    @Option(names = "--baseline", paramLabel = "MODE", description = "Against what. Default: c2.")
    private String baseline = Mode.C2.toString();

    @Option(names = "--json", description = "Print JSON in place of the table.")
    private boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        String names = Objects.requireNonNullElse(operations, Operations.featured());
        Plan plan = new Plan(Plan.operationsNamed(names), sizes, offset);
        Profile profile = model.applyTo(cpu.profile());
        RiscvJvm ours = jdk.jvm(profile, Mode.parse(mode)).eager();
        RiscvJvm theirs = jdk.jvm(profile, Mode.parse(baseline)).eager();
        Progress.say("starting two riscv64 JVMs, in modes " + mode + " and " + baseline);
        CompareReport report = new SideBySide(plan, Host.isRiscv64()).run(ours, theirs);
        String trust =
                profile.model()
                        .filter(unused -> report.model() != null)
                        .map(CycleModel::trust)
                        .orElse("");
        System.out.print(json ? Json.of(report) : (report.text() + trust).strip() + "\n");
        return report.passed() ? 0 : 1;
    }
}
