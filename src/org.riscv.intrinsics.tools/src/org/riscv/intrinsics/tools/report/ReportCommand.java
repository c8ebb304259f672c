package org.riscv.intrinsics.tools.report;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.report.jmh.JmhResults;
import org.riscv.intrinsics.tools.report.jmh.ResultFile;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** {@code rvi report}. */
@CommandLine.Command(
        name = "report",
        description =
                "Report on saved studies, or on JMH results: two files, disabled and then enabled,"
                        + " or one with both.")
public final class ReportCommand implements Callable<Integer> {
    @Mixin private final ReportOptions options = new ReportOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file, by default in the format that its ending names.")
    private @Nullable Path output;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A study's folder or study.json; JMH's JSON, CSV, SCSV or console text.")
    private List<Path> inputs = List.of();

    @Override
    public Integer call() throws IOException {
        List<Path> files = new ArrayList<>(inputs);
        files.replaceAll(path -> Files.isDirectory(path) ? path.resolve(StudyFile.NAME) : path);
        Report report = named(read(files));
        if (output == null) {
            report.print(options.format(Report.Format.MARKDOWN));
            return 0;
        }
        for (Path file : files) {
            if (Files.exists(output) && Files.isSameFile(output, file)) {
                throw new ToolException("the report would overwrite its own input, " + file);
            }
        }
        Files.writeString(output, report.as(options.format(formatOf(output))));
        return 0;
    }

    /** Each part, and the path that the user gave for it. */
    private List<Map.Entry<String, Findings>> read(List<Path> files) {
        List<Map.Entry<String, Findings>> parts = new ArrayList<>();
        List<ResultFile> jmh = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            String text = TextFile.read(file);
            if (StudyFile.holdsStudy(text)) {
                parts.add(
                        Map.entry(
                                inputs.get(i).toString(),
                                Findings.of(StudyFile.parse(file, text), options.emulated())));
            } else {
                jmh.add(new ResultFile(file, text));
            }
        }
        if (!jmh.isEmpty()) {
            List<JmhResults> pair = ResultFile.pair(jmh);
            parts.add(
                    Map.entry(
                            "JMH",
                            paired(
                                    Findings.of(
                                            pair.getFirst(), pair.getLast(), options.emulated()))));
        }
        return parts;
    }

    /** Studies with the same title are told apart by their paths. */
    private Report named(List<Map.Entry<String, Findings>> parts) {
        List<String> names = new ArrayList<>();
        parts.forEach(part -> names.addAll(part.getValue().scores().keySet()));
        parts.forEach(part -> names.add(part.getKey()));
        Captions captions = options.captions(names);
        List<String> titles = parts.stream().map(part -> part.getValue().title()).toList();
        List<Findings> named = new ArrayList<>();
        for (Map.Entry<String, Findings> part : parts) {
            String title = part.getValue().title();
            String distinct =
                    Collections.frequency(titles, title) > 1
                            ? title + " (" + part.getKey() + ")"
                            : title;
            named.add(
                    part.getValue()
                            .named(
                                    captions.labels().getOrDefault(part.getKey(), distinct),
                                    captions.labels()));
        }
        return new Report(named, options.confidence(), captions);
    }

    private Findings paired(Findings findings) {
        List<Comparison> all = findings.compareAll(options.confidence());
        if (all.stream().noneMatch(Comparison::isPaired)) {
            List<String> lines = new ArrayList<>(findings.warnings());
            all.forEach(one -> lines.add(one.metric() + " has no partner"));
            throw new ToolException(
                    "no row of the two files pairs up:\n  " + String.join("\n  ", lines));
        }
        return findings;
    }

    private static Report.Format formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(Report.Format.values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst()
                .orElse(Report.Format.MARKDOWN);
    }
}
