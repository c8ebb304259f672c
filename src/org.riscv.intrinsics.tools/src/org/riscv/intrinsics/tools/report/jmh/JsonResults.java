package org.riscv.intrinsics.tools.report.jmh;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code -rf json}. */
final class JsonResults {
    /** A log line may start with a bracket too, but not with one and a brace. */
    private static final Pattern START = Pattern.compile("\\[\\s*+\\{\\s*+\"");

    private record Result(
            @Nullable String benchmark,
            @Nullable String mode,
            @Nullable Map<String, String> params,
            @Nullable Primary primaryMetric,
            @Nullable String jvm,
            @Nullable List<String> jvmArgs,
            @Nullable String jdkVersion,
            @Nullable String vmName,
            @Nullable String vmVersion,
            int threads,
            int forks,
            int measurementIterations) {}

    private record Primary(
            @Nullable String score,
            @Nullable String scoreError,
            @Nullable String scoreUnit,
            @Nullable List<List<Double>> rawData,
            @Nullable List<List<List<List<Double>>>> rawDataHistogram) {}

    private JsonResults() {}

    static Optional<PrintedResults> read(String text) {
        int marker = text.indexOf("\"primaryMetric\"");
        Matcher start = START.matcher(text);
        if (marker < 0 || !start.find()) {
            return Optional.empty();
        }
        Result[] results = Json.readFirst(text.substring(start.start()), Result[].class);
        List<PrintedRow> rows =
                Stream.of(results).map(one -> row(present(one, "content"))).toList();
        Result first = results[0];
        String version =
                Stream.of(first.jdkVersion(), first.vmName(), first.vmVersion())
                        .filter(Objects::nonNull)
                        .collect(joining(", "));
        List<String> flags = new ArrayList<>(requireNonNullElse(first.jvmArgs(), List.of()));
        flags.removeIf(Objects::isNull);
        String launcher = requireNonNullElse(first.jvm(), "");
        return Optional.of(new PrintedResults(rows, true, version, launcher, flags, List.of()));
    }

    private static PrintedRow row(Result result) {
        Primary primary = present(result.primaryMetric(), "primaryMetric");
        Map<String, String> parameters = requireNonNullElse(result.params(), Map.of());
        parameters.values().forEach(value -> present(value, "value for a parameter"));
        return new PrintedRow(
                present(result.benchmark(), "benchmark"),
                parameters,
                present(result.mode(), "mode"),
                result.threads(),
                Long.toString(count(result, primary)),
                present(primary.score(), "score"),
                requireNonNullElse(primary.scoreError(), ""),
                present(primary.scoreUnit(), "scoreUnit"),
                Caption.NONE);
    }

    /** The other formats' Cnt, which this one leaves to be counted. */
    private static long count(Result result, Primary primary) {
        if (primary.rawData() != null) {
            return all(primary.rawData().stream()).count();
        }
        if (primary.rawDataHistogram() != null) {
            return all(all(primary.rawDataHistogram().stream()))
                    .filter(bucket -> bucket != null && bucket.size() == 2)
                    .mapToLong(bucket -> present(bucket.get(1), "count in a bucket").longValue())
                    .sum();
        }
        return (long) Math.max(1, result.forks()) * result.measurementIterations();
    }

    private static <T> Stream<T> all(Stream<List<T>> lists) {
        return lists.filter(Objects::nonNull).flatMap(List::stream);
    }

    private static <T> T present(@Nullable T value, String field) {
        if (value == null) {
            throw new IllegalArgumentException("a result has no " + field);
        }
        return value;
    }
}
