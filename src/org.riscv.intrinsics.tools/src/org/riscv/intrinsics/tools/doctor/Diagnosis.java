package org.riscv.intrinsics.tools.doctor;

import static org.apache.commons.lang3.StringUtils.defaultIfEmpty;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** All that {@code rvi doctor} found. The names of its components are those of the JSON. */
record Diagnosis(
        int formatVersion,
        String version,
        Processor cpu,
        Jdk jvm,
        List<ModeReport> modes,
        List<Recipe> recipes) {
    private static final int FORMAT_VERSION = 1;
    private static final int FIRST_WITH_AOT_CACHE = 25;

    /**
     * The CPU as the JVM's probe sees it, which is what kernels are generated for.
     *
     * @param zvkt whether Linux reports it, even where vectors are off
     * @param warning why vectors are off, if the CPU has them and the user did not ask for that
     */
    record Processor(
            String profile,
            boolean emulated,
            String isa,
            List<String> extensions,
            int vlen,
            boolean fastMisaligned,
            boolean zkt,
            boolean zvkt,
            String linux,
            @Nullable String warning) {
        private static Processor of(Profile profile, Properties found) {
            Cpu cpu = Cpu.parse(found.getProperty(JvmFacts.CPU));
            Cpu reported = Cpu.parse(found.getProperty(JvmFacts.REPORTED_CPU));
            return new Processor(
                    profile.name(),
                    !Host.isRiscv64(),
                    cpu.isa(),
                    cpu.extensions().stream().map(Extension::isaName).toList(),
                    cpu.vlen(),
                    cpu.fastMisaligned(),
                    reported.has(Extension.ZKT),
                    reported.has(Extension.ZVKT),
                    found.getProperty(JvmFacts.LINUX),
                    found.getProperty(JvmFacts.WARNING));
        }
    }

    record Jdk(String name, String home) {}

    static Diagnosis of(RiscvJvm stock, List<RiscvJvm> jvms) throws IOException {
        Properties found = JvmFacts.run(stock);
        String home = found.getProperty(JvmFacts.HOME);
        List<String> modules = List.of(found.getProperty(JvmFacts.MODULES).split(","));
        return new Diagnosis(
                FORMAT_VERSION,
                Installation.version(),
                Processor.of(stock.profile(), found),
                new Jdk(found.getProperty(JvmFacts.JVM), home),
                jvms.stream().map(jvm -> ModeReport.of(jvm, modules)).toList(),
                recipes(jvms, Path.of(home), modules));
    }

    private static List<Recipe> recipes(List<RiscvJvm> jvms, Path home, List<String> modules) {
        List<Recipe> recipes = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (RiscvJvm jvm : jvms) {
            List<String> lacking =
                    jvm.misfit().isPresent() ? List.of() : ModeReport.missing(jvm.mode(), modules);
            missing.addAll(lacking);
            if (jvm.mode() == Mode.STUBS
                    && lacking.isEmpty()
                    && jvm.version() >= FIRST_WITH_AOT_CACHE) {
                recipes.add(Recipe.aotCache(jvm, home));
                recipes.add(Recipe.existingAotCache(jvm, home));
            }
        }
        if (!missing.isEmpty()) {
            recipes.addFirst(Recipe.jlink(home, modules, missing));
        }
        return recipes;
    }

    /** Whether each of these modes works. */
    boolean isHealthy(List<String> expected) {
        return modes.stream()
                .allMatch(mode -> mode.problem() == null || !expected.contains(mode.mode()));
    }

    String text() {
        String extensions = String.join(" ", cpu.extensions);
        Object vlen = cpu.vlen == 0 ? requireNonNullElse(cpu.warning, "no vectors") : cpu.vlen;
        TextTable table = new TextTable("rvi", version);
        table.add("CPU", cpu.profile + (cpu.emulated ? ", emulated" : ""))
                .add("extensions", defaultIfEmpty(extensions, "none beyond rv64gc"))
                .add("VLEN", vlen)
                .add("misaligned access", cpu.fastMisaligned ? "fast" : "avoided")
                .add("Zkt", promise(cpu.zkt, "scalar"))
                .add("Zvkt", promise(cpu.zvkt, "vector"))
                .add("Linux", cpu.linux)
                .add("JVM", jvm.name)
                .add("JDK", jvm.home);
        StringBuilder text = new StringBuilder(table.toString());
        modes.forEach(mode -> text.append('\n').append(mode.text()));
        recipes.forEach(recipe -> text.append('\n').append(recipe.text()));
        return text.toString();
    }

    private static String promise(boolean reported, String kind) {
        String says =
                reported ? "reported: the CPU promises" : "not reported: the CPU does not promise";
        return says + " the timing that constant-time " + kind + " code rests on";
    }
}
