package org.riscv.intrinsics.tools.study;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.hotspot.CpuInfo;
import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes the machine that a study runs on. */
final class Stand {

    private static final Path POLICIES = Path.of("/sys/devices/system/cpu/cpufreq");
    private static final List<String> POLICY_FILES =
            List.of("scaling_governor", "scaling_min_freq", "scaling_max_freq", "scaling_cur_freq");
    private static final String ABSENT = "not available on this machine";

    private Stand() {}

    static Map<String, String> describe(Jvm jvm) throws IOException {
        Map<String, String> stand = new LinkedHashMap<>();
        stand.put("uname -a", output("uname", "-a"));
        if (jvm.emulated()) {
            String launcher = String.join(" ", jvm.launcher());
            stand.put("Emulator, which runs on the machine described here", launcher);
        }
        stand.put("Frequency governor", governors(POLICIES));
        stand.put("/proc/loadavg at the start", content(Path.of("/proc/loadavg")));
        stand.put("lscpu", output("lscpu"));
        stand.put(CpuInfo.FILE, StringUtils.defaultIfEmpty(CpuInfo.read().text(), ABSENT));
        return stand;
    }

    static String governors(Path policies) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path policy : Folders.walk(policies)) {
            if (Files.exists(policy.resolve(POLICY_FILES.getFirst()))) {
                Object[] values =
                        POLICY_FILES.stream().map(name -> content(policy.resolve(name))).toArray();
                lines.add(
                        policy.getFileName() + ": " + "%s, %s to %s kHz, now %s".formatted(values));
            }
        }
        return lines.isEmpty() ? ABSENT : String.join("\n", lines);
    }

    private static String output(String program, String... arguments) {
        return Host.find(program)
                .map(path -> Command.of(path, List.of(arguments)).env("LC_ALL", "C"))
                .map(command -> command.timeout(Duration.ofMinutes(1)).capture())
                .filter(Outcome::succeeded)
                .map(outcome -> outcome.out().strip())
                .orElse(ABSENT);
    }

    private static String content(Path file) {
        return StringUtils.defaultIfEmpty(Sensors.text(file), ABSENT);
    }
}
