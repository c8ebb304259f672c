package org.riscv.intrinsics.tools.doctor;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.Collection;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a JVM in one mode says of itself. If it has the modules that the mode needs, it is started,
 * and its own lines are read.
 *
 * @param problem why the mode does not work at all, if so
 * @param intrinsics the fate of each intrinsic, in a mode that runs this project's kernels
 * @param flagsOn HotSpot's flags for these intrinsics that are on, in any other mode
 */
record ModeReport(
        String mode, @Nullable String problem, List<Fate> intrinsics, List<String> flagsOn) {
    private static final Pattern FATE =
            Pattern.compile("(?m)^rvi: (installed|declined) (_\\S+) (.*)$");
    private static final Pattern REFUSAL =
            Pattern.compile("(?m)^rvi: (declined all intrinsics.*)$");

    /** Either the kernel that was installed, or the reason why none was. */
    record Fate(
            String intrinsic, boolean installed, @Nullable String kernel, @Nullable String reason) {
        private static Fate of(MatchResult line) {
            return line.group(1).equals("installed")
                    ? new Fate(line.group(2), true, line.group(3), null)
                    : new Fate(line.group(2), false, null, line.group(3));
        }
    }

    static ModeReport of(RiscvJvm jvm, Collection<String> modules) {
        if (jvm.misfit().isPresent()) {
            return new ModeReport(jvm.mode().toString(), jvm.misfit().get(), List.of(), List.of());
        }
        List<String> missing = missing(jvm.mode(), modules);
        if (!missing.isEmpty()) {
            String problem =
                    "the JVM can't start, since this runtime lacks " + String.join(", ", missing);
            return new ModeReport(jvm.mode().toString(), problem, List.of(), List.of());
        }
        if (jvm.mode().usesKernels()) {
            jvm.eager().options("-Drvi.log=true", "-Drvi.compile=");
        } else {
            jvm.options("-XX:+UnlockDiagnosticVMOptions", "-XX:+PrintFlagsFinal");
        }
        return read(jvm.mode(), jvm.run(Idle.class));
    }

    static List<String> missing(Mode mode, Collection<String> modules) {
        return mode.modules().stream().filter(module -> !modules.contains(module)).toList();
    }

    private static ModeReport read(Mode mode, Outcome outcome) {
        List<Fate> fates = FATE.matcher(outcome.err()).results().map(Fate::of).toList();
        List<String> flags =
                Catalog.intrinsicsOfAnyJdk().stream()
                        .map(intrinsic -> intrinsic.flag().name())
                        .distinct()
                        .filter(
                                flag ->
                                        !flag.equals(Flag.INLINE_NATIVES)
                                                && isOn(flag, outcome.out()))
                        .toList();
        Matcher refusal = REFUSAL.matcher(outcome.err());
        String problem = refusal.find() ? refusal.group(1) : null;
        if (!outcome.succeeded()) {
            problem = outcome.toString();
        } else if (problem == null && mode.usesKernels() && fates.isEmpty()) {
            problem = "the JVM ran, but did not load this project's code\n" + outcome.err();
        }
        return new ModeReport(mode.toString(), problem, fates, flags);
    }

    private static boolean isOn(String flag, String listing) {
        return Pattern.compile(" " + flag + " += true").matcher(listing).find();
    }

    String text() {
        String heading = "Mode " + mode;
        if (problem != null) {
            return heading + " does not work: " + problem + "\n";
        }
        if (intrinsics.isEmpty()) {
            String flags = flagsOn.isEmpty() ? "none" : String.join(" ", flagsOn);
            return heading + " runs HotSpot's own code. Flags that are on: " + flags + "\n";
        }
        TextTable table = new TextTable("intrinsic", "fate", "kernel or reason");
        for (Fate fate : intrinsics) {
            String detail = requireNonNullElse(fate.kernel(), String.valueOf(fate.reason()));
            table.add(fate.intrinsic(), fate.installed() ? "installed" : "declined", detail);
        }
        return heading + "\n" + table.toString().indent(2);
    }

    /** A program that does nothing, so that all output is the JVM's own. */
    static final class Idle {
        private Idle() {}

        public static void main(String[] args) {}
    }
}
