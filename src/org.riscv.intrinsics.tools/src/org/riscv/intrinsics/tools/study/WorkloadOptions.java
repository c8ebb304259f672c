package org.riscv.intrinsics.tools.study;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.bench.BenchJar;
import org.riscv.intrinsics.tools.cli.Digest;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The arguments that choose the workload, as a picocli mixin. */
final class WorkloadOptions {
    private static final List<String> NAMES =
            List.of("jmh", "server", "specjvm2008", "specjbb2015", "java");

    @Parameters(
            index = "0",
            paramLabel = "WORKLOAD",
            description = "jmh, server, specjvm2008, specjbb2015 or java.")
    private String workload = "";

    @Parameters(index = "1..*", paramLabel = "ARGS", description = "The workload's own, after --.")
    private List<String> arguments = List.of();

    @Option(names = "--kit", paramLabel = "DIR", description = "Your SPEC kit.")
    private @Nullable Path kit;

    @Option(names = "--jar", paramLabel = "FILE", description = "For jmh: your own benchmarks.")
    private @Nullable Path jar;

    @Option(
            names = "--score",
            paramLabel = "REGEX",
            description = "For java: finds the score in a line, as in 'took ([0-9.]+) ms'.")
    private @Nullable String score;

    @Option(names = "--unit", paramLabel = "UNIT", description = "For java: the score's unit.")
    private String unit = "";

    @Option(names = "--lower-is-better", description = "For java: the score is a time or a cost.")
    private boolean lowerIsBetter;

    String name() {
        return Names.pick("workload", workload, NAMES, name -> name);
    }

    List<String> arguments() {
        return arguments;
    }

    ScoredWorkload workload() {
        String name = name();
        if (jar != null && !name.equals("jmh")) {
            throw new ToolException("--jar is for the workload jmh");
        }
        if (kit != null && !name.startsWith("spec")) {
            throw new ToolException("--kit is for specjvm2008 and specjbb2015");
        }
        if (!name.equals("java") && (score != null || !unit.isEmpty() || lowerIsBetter)) {
            throw new ToolException(
                    "--score, --unit and --lower-is-better are for the workload java");
        }
        return switch (name) {
            case "jmh" ->
                    new JmhWorkload(Optional.ofNullable(jar).map(BenchJar::checked), arguments);
            case "server" -> (jvm, unused) -> BenchJar.server(jvm, arguments);
            case "specjvm2008" -> new SpecJvm2008(inKit(SpecJvm2008.JAR), arguments);
            case "specjbb2015" -> new SpecJbb2015(inKit(SpecJbb2015.JAR), arguments);
            default -> java();
        };
    }

    /** What decides the scores, besides the name and the arguments. */
    Map<String, String> request() throws IOException {
        if (jar != null) {
            return Map.of("--jar", Digest.of(jar));
        }
        if (score != null) {
            Map<String, String> request = new HashMap<>(Map.of("--score", score, "--unit", unit));
            request.put("--lower-is-better", Boolean.toString(lowerIsBetter));
            request.put("working folder", Path.of("").toAbsolutePath().toString());
            return Map.copyOf(request);
        }
        return kit == null
                ? Map.of()
                : Map.of("--kit", kit.toAbsolutePath().normalize().toString());
    }

    private ScoredWorkload java() {
        if (score == null || arguments.isEmpty()) {
            throw new ToolException(
                    "the workload java needs --score REGEX, and java's arguments after --");
        }
        return new JavaWorkload(arguments, JavaWorkload.pattern(score), unit, !lowerIsBetter);
    }

    private Path inKit(String jar) {
        if (kit == null || !Files.isRegularFile(kit.resolve(jar))) {
            throw new ToolException(name() + " needs --kit with the folder that holds " + jar);
        }
        return kit.resolve(jar).toAbsolutePath();
    }
}
