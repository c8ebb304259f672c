package org.riscv.intrinsics.tools.doctor;

import static java.util.Objects.requireNonNullElse;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Properties;

/** All that {@code rvi doctor} found. The names of its components are those of the JSON. */
record Diagnosis(
        int formatVersion, String version, Processor cpu, Jvm jvm, List<ModeReport> modes) {
    private static final int FORMAT_VERSION = 1;

    /** The CPU as the JVM's probe sees it, which is what kernels are generated for. */
    record Processor(
            String profile,
            boolean emulated,
            String isa,
            List<String> extensions,
            int vlen,
            boolean fastMisaligned) {}

    record Jvm(String name, String home) {}

    static Diagnosis of(RiscvJvm stock, List<RiscvJvm> jvms) throws IOException {
        Properties found = probe(stock);
        Cpu cpu = Cpu.parse(found.getProperty(Probe.CPU));
        List<String> extensions = cpu.extensions().stream().map(Extension::isaName).toList();
        return new Diagnosis(
                FORMAT_VERSION,
                Installation.version(),
                new Processor(
                        stock.profile().name(),
                        !Host.isRiscv64(),
                        cpu.isa(),
                        extensions,
                        cpu.vlen(),
                        cpu.fastMisaligned()),
                new Jvm(found.getProperty(Probe.JVM), found.getProperty(Probe.HOME)),
                jvms.stream().map(ModeReport::of).toList());
    }

    private static Properties probe(RiscvJvm jvm) throws IOException {
        String classPath =
                Installation.locationOf(Probe.class)
                        + File.pathSeparator
                        + Installation.productJar();
        String out =
                jvm.command()
                        .with(
                                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                                "--enable-native-access=ALL-UNNAMED")
                        .with("-cp", classPath, Probe.class.getName())
                        .timeout(Duration.ofMinutes(5))
                        .capture()
                        .orThrow()
                        .out();
        Properties found = new Properties();
        found.load(new StringReader(out));
        return found;
    }

    boolean isHealthy() {
        return modes.stream().allMatch(mode -> mode.problem() == null);
    }

    String text() {
        StringBuilder text =
                new StringBuilder(
                        new TextTable(List.of("rvi", version))
                                .add("CPU", cpu.profile + (cpu.emulated ? ", emulated" : ""))
                                .add("extensions", listed(cpu.extensions, "none beyond rv64gc"))
                                .add("VLEN", cpu.vlen == 0 ? "no vectors" : cpu.vlen)
                                .add("misaligned access", cpu.fastMisaligned ? "fast" : "avoided")
                                .add("JVM", jvm.name)
                                .add("JDK", jvm.home)
                                .toString());
        modes.forEach(mode -> text.append('\n').append(text(mode)));
        return text.toString();
    }

    private static String text(ModeReport report) {
        String heading = "Mode " + report.mode();
        if (report.problem() != null) {
            return heading + " does not work: " + report.problem() + "\n";
        }
        if (report.intrinsics().isEmpty()) {
            return heading
                    + " runs HotSpot's own code. Flags that are on: "
                    + listed(report.flagsOn(), "none")
                    + "\n";
        }
        TextTable table = new TextTable(List.of("intrinsic", "fate", "kernel or reason"));
        for (ModeReport.Fate fate : report.intrinsics()) {
            table.add(
                    fate.intrinsic(),
                    fate.installed() ? "installed" : "declined",
                    requireNonNullElse(fate.kernel(), String.valueOf(fate.reason())));
        }
        return heading + "\n" + table.toString().indent(2);
    }

    private static String listed(List<String> words, String ifNone) {
        return words.isEmpty() ? ifNone : String.join(" ", words);
    }
}
