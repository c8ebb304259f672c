package org.riscv.intrinsics.tools.report;

import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A report for programs. CSV and JSON have the same fields for a comparison. */
final class Exports {
    private static final String FORMAT = "rvi-report";
    private static final int VERSION = 1;

    /** What makes a spreadsheet take a cell for a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@]");

    private static final List<Column> COLUMNS =
            List.of(
                    new Column("benchmark", (unused, one) -> one.metric().name()),
                    new Column("parameters", (unused, one) -> one.metric().settings()),
                    new Column("mode", (unused, one) -> one.metric().mode()),
                    new Column("unit", (unused, one) -> one.metric().unit()),
                    new Column("higherIsBetter", (unused, one) -> one.metric().higherIsBetter()),
                    new Column("subject", (unused, one) -> one.subject()),
                    new Column("subjectCount", (unused, one) -> count(one.subjectScore())),
                    new Column("subjectScore", (unused, one) -> one.subjectScore().mean()),
                    new Column("subjectError", (unused, one) -> one.subjectScore().error()),
                    new Column("reference", (unused, one) -> one.reference()),
                    new Column("referenceCount", (unused, one) -> count(one.referenceScore())),
                    new Column("referenceScore", (unused, one) -> one.referenceScore().mean()),
                    new Column("referenceError", (unused, one) -> one.referenceScore().error()),
                    new Column("difference", (unused, one) -> one.difference()),
                    new Column("summedError", (unused, one) -> one.summedError()),
                    new Column("percentOfSubjectScore", (unused, one) -> one.percentOfScore()),
                    new Column("percentOfDefault", Findings::percentOfDefault),
                    new Column("speedRatio", (unused, one) -> one.speed().value()),
                    new Column("speedRatioLow", (unused, one) -> one.speed().low()),
                    new Column("speedRatioHigh", (unused, one) -> one.speed().high()),
                    new Column("verdict", (unused, one) -> one.speed().verdict().toString()),
                    new Column(
                            "caution", (part, unused) -> part.emulated() ? Findings.EMULATED : ""),
                    new Column("subjectLabel", (part, one) -> part.label(one.subject())),
                    new Column("referenceLabel", (part, one) -> part.label(one.reference())));

    private record Column(String name, BiFunction<Findings, Comparison, Object> source) {
        /** Null for a figure that is unknown or unbounded. */
        @Nullable Object value(Findings part, Comparison comparison) {
            Object value = source.apply(part, comparison);
            return value instanceof Double figure && !Double.isFinite(figure) ? null : value;
        }
    }

    private Exports() {}

    private static Object count(Summary score) {
        return score.count() == Summary.UNKNOWN_COUNT
                ? (Object) Double.NaN
                : (Object) score.count();
    }

    static String csv(Report report) {
        StringBuilder text = new StringBuilder(line("part", "confidence", Column::name));
        int number = 0;
        for (Findings part : report.parts()) {
            number++;
            for (Comparison one : part.compareAll(report.confidence())) {
                text.append(
                        line(number, report.confidence(), column -> cell(column.value(part, one))));
            }
        }
        return text.toString();
    }

    private static String line(Object part, Object confidence, Function<Column, String> cell) {
        Stream<?> cells = Stream.concat(Stream.of(part, confidence), COLUMNS.stream().map(cell));
        return CSVFormat.RFC4180.format(cells.toArray()) + "\r\n";
    }

    static String json(Report report) {
        Map<String, Object> content = new LinkedHashMap<>();
        content.put("confidence", report.confidence());
        content.put("title", report.title());
        content.put("notes", report.captions().notes());
        content.put(
                "parts",
                report.parts().stream().map(part -> fields(part, report.confidence())).toList());
        return Json.document(FORMAT, VERSION, content);
    }

    private static Map<String, Object> fields(Findings part, double confidence) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("title", part.title());
        fields.put("emulated", part.emulated());
        fields.put("warnings", part.warningsAt(confidence));
        fields.put("notes", part.captions().notes());
        List<Comparison> comparisons = part.compareAll(confidence);
        fields.put("comparisons", comparisons.stream().map(one -> fields(part, one)).toList());
        fields.put("configurations", part.configurations());
        fields.put("jvmVersions", new TreeMap<>(part.jvmVersions()));
        fields.put("reach", part.study().map(Study::reach).orElse(List.of()));
        fields.put("failures", part.study().map(Study::failures).orElse(List.of()));
        fields.put("stand", part.study().map(Study::stand).orElse(Map.of()));
        fields.put("runs", part.study().map(Study::runs).orElse(List.of()));
        return fields;
    }

    private static Map<String, @Nullable Object> fields(Findings part, Comparison comparison) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        COLUMNS.forEach(column -> fields.put(column.name(), column.value(part, comparison)));
        fields.put("parameters", comparison.metric().parameters());
        return fields;
    }

    private static String cell(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Double figure -> Figures.significant(figure, 12);
            case String text when FORMULA.matcher(text).lookingAt() -> "'" + text;
            default -> value.toString();
        };
    }
}
