package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.hotspot.CpuInfo;
import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.bench.JvmOptions;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * What a study compares: one mode with groups switched off, or several modes.
 *
 * @param modes the first is what the rest are compared with
 */
record Design(JvmOptions jvms, List<Mode> modes, List<Group> groups) {
    private static final String DEFAULT = "default";

    static Design of(JvmOptions jvms, List<String> off, List<String> modeNames) {
        if (modeNames.isEmpty()) {
            List<String> texts = off.isEmpty() ? List.of("all") : off;
            List<Mode> only = List.of(jvms.mode());
            return new Design(jvms, only, texts.stream().map(Group::parse).distinct().toList());
        }
        if (!off.isEmpty() || jvms.given("--mode")) {
            throw new ToolException("--modes excludes --off and --mode");
        }
        List<Mode> modes = modeNames.stream().map(Mode::parse).distinct().toList();
        if (modes.size() < 2) {
            throw new ToolException("--modes needs two or more different modes, as in c2,graal");
        }
        return new Design(jvms, modes, List.of());
    }

    /** What must be the same for a study to be resumed. */
    Map<String, String> request() throws IOException {
        Map<String, String> request = new TreeMap<>();
        if (groups.isEmpty()) {
            request.put(Setup.MODES, modes.toString());
        }
        var commands = modes.stream().map(mode -> jvms.jvm(mode).command().words()).toList();
        request.put("JVM and its options", commands.toString());
        request.put("processor", CpuInfo.read().kindsOfCore());
        if (modes.stream().anyMatch(Mode::usesKernels)) {
            String build =
                    digest(Installation.productJar()) + " " + digest(Installation.graalJar());
            request.put("build of the kernels", build);
        }
        return request;
    }

    private static UUID digest(Path jar) throws IOException {
        return UUID.nameUUIDFromBytes(Files.readAllBytes(jar));
    }

    /** Those of this project's intrinsics and of the named ones that the JVM knows. */
    Set<String> knownIntrinsics(Jvm jvm) throws IOException {
        List<String> names = new ArrayList<>(Group.ours());
        groups.forEach(group -> names.addAll(group.named()));
        Set<String> known = KnownNames.among(names, jvm);
        groups.forEach(group -> group.requireKnown(known));
        return known;
    }

    List<Reach> probe(WorkloadRunner runner, Set<String> known)
            throws IOException, InvalidRunException {
        List<Reach> reach = new ArrayList<>();
        for (Mode mode : modes) {
            reach.addAll(new ReachProbe(runner, jvms).run(nameOf(mode), mode, known));
        }
        return reach;
    }

    List<String> names() {
        return Stream.concat(modes.stream().map(this::nameOf), groups.stream().map(Group::name))
                .toList();
    }

    List<Configuration> configurations(Set<String> known, List<Reach> reach) {
        List<Configuration> all = new ArrayList<>();
        for (Mode mode : modes) {
            all.add(new Configuration(nameOf(mode), List.of(), jvms.jvm(mode).flags()));
        }
        for (Group group : groups) {
            List<String> names = group.intrinsics(known, reach);
            Jvm jvm = jvms.jvm(modes.getFirst()).with(KnownNames.disabling(names));
            all.add(new Configuration(group.name(), names, jvm.flags()));
        }
        return all;
    }

    Jvm jvm(Configuration configuration) {
        Mode mode = groups.isEmpty() ? Mode.parse(configuration.name()) : modes.getFirst();
        return jvms.jvm(mode).with(KnownNames.disabling(configuration.disabled()));
    }

    private String nameOf(Mode mode) {
        return groups.isEmpty() ? mode.toString() : DEFAULT;
    }
}
