package org.riscv.intrinsics.tools.report;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.jmh.JmhResults;
import org.riscv.intrinsics.tools.report.jmh.Pairing;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.SpeedVerdict;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * What one study, or one pair of JMH files, has to say.
 *
 * @param configurations the default comes first
 * @param scores by the name of the configuration
 * @param jmh whether the metrics are JMH's, which have tables of their own form
 * @param switchedOff whether the other configurations are the default with intrinsics off
 * @param jvmVersions by the name of the configuration
 */
public record Findings(
        String title,
        boolean jmh,
        boolean switchedOff,
        boolean emulated,
        List<String> warnings,
        List<Configuration> configurations,
        Map<String, Map<Metric, Summary>> scores,
        Map<String, String> jvmVersions,
        Optional<Study> study,
        Captions captions) {
    /** Marks whatever was timed on an emulator. */
    public static final String EMULATED = "Emulated wall time: no evidence of speed.";

    public static Findings of(Study study, boolean emulated) {
        Setup setup = study.setup();
        Map<String, Map<Metric, Summary>> scores = new LinkedHashMap<>();
        Map<String, String> versions = new LinkedHashMap<>();
        for (Configuration configuration : study.configurations()) {
            scores.put(configuration.name(), summaries(study, configuration.name()));
            versions.put(configuration.name(), setup.jvmVersion());
        }
        List<String> warnings = new ArrayList<>(debugWarning(setup.jvmVersion()));
        warnings.addAll(study.reachWarnings());
        int done = study.runs().size();
        int planned = study.plannedRuns();
        int failed = study.failures().size();
        if (done < planned) {
            warnings.add(
                    "The study is incomplete: %d of %d runs are done.".formatted(done, planned));
        }
        if (failed > 0) {
            warnings.add(
                    "%d of %d runs failed or were invalid, and count in no score."
                            .formatted(failed, done));
        }
        long throttled = study.runs().stream().filter(Run::isThrottled).count();
        if (throttled > 0) {
            warnings.add(
                    "%d of %d runs were throttled, and count all the same. The test stand marks them."
                            .formatted(throttled, done));
        }
        for (String name : study.latecomers()) {
            warnings.add(
                    '"'
                            + name
                            + "\" was added later, so its first runs did not take turns with the"
                            + " others. Any change of the machine in between counts as its"
                            + " effect.");
        }
        return new Findings(
                StringUtils.defaultIfEmpty(
                        study.captions().title(), "Study of " + setup.workload()),
                setup.workload().equals("jmh"),
                !setup.comparesModes(),
                emulated || setup.emulated(),
                warnings,
                study.configurations(),
                scores,
                versions,
                Optional.of(study),
                study.captions());
    }

    public static Findings of(JmhResults disabled, JmhResults enabled, boolean emulated) {
        Pairing pairing = Pairing.of(disabled, enabled);
        String first = disabled.jvmVersion();
        String second = enabled.jvmVersion();
        List<String> warnings = new ArrayList<>(debugWarning(first + second));
        if (disabled.disabled().isEmpty() && !enabled.disabled().isEmpty()) {
            warnings.add("Only the second file ran with -XX:DisableIntrinsic: are they swapped?");
        }
        if (!first.endsWith(second) && !second.endsWith(first)) {
            warnings.add("The two files come from different JVMs.");
        }
        warnings.addAll(pairing.notes().stream().distinct().toList());
        return new Findings(
                "JMH results, disabled and enabled",
                true,
                true,
                emulated || disabled.emulated() || enabled.emulated(),
                warnings,
                List.of(
                        new Configuration("enabled", enabled.disabled(), enabled.flags()),
                        new Configuration("disabled", disabled.disabled(), disabled.flags())),
                Map.of("enabled", pairing.enabled(), "disabled", pairing.disabled()),
                Map.of("enabled", second, "disabled", first),
                Optional.empty(),
                Captions.NONE);
    }

    /** One warning if the version is that of a debug build, and otherwise none. */
    public static List<String> debugWarning(String jvmVersion) {
        return jvmVersion.toLowerCase(Locale.ROOT).contains("debug")
                ? List.of("This is a debug JVM: its checks distort every score and ratio.")
                : List.of();
    }

    /** With another title, and further labels for its configurations. */
    Findings named(String name, Map<String, String> labels) {
        Map<String, String> own = new TreeMap<>(labels);
        own.keySet().retainAll(scores.keySet());
        return new Findings(
                name,
                jmh,
                switchedOff,
                emulated,
                warnings,
                configurations,
                scores,
                jvmVersions,
                study,
                captions.with(new Captions("", List.of(), own)));
    }

    /** What the reader is to call a configuration. */
    String label(String name) {
        return captions.labels().getOrDefault(name, name);
    }

    Configuration baseline() {
        return configurations.getFirst();
    }

    List<Configuration> variants() {
        return configurations.subList(1, configurations.size());
    }

    /** JMH's tables ask what enabling is worth; the others, how a variant fares. */
    boolean judgesTheDefault() {
        return jmh && switchedOff;
    }

    List<Metric> metrics() {
        return configurations.stream()
                .flatMap(configuration -> scoresOf(configuration).keySet().stream())
                .distinct()
                .toList();
    }

    Summary score(Configuration configuration, Metric metric) {
        return scoresOf(configuration).getOrDefault(metric, Summary.NONE);
    }

    List<Comparison> compare(Configuration variant, double confidence) {
        return metrics().stream().map(metric -> compare(variant, metric, confidence)).toList();
    }

    Comparison compare(Configuration variant, Metric metric, double confidence) {
        Configuration subject = judgesTheDefault() ? baseline() : variant;
        Configuration reference = judgesTheDefault() ? variant : baseline();
        Ratio speed =
                metric.higherIsBetter()
                        ? ratio(subject, reference, metric, confidence)
                        : ratio(reference, subject, metric, confidence);
        return new Comparison(
                metric,
                subject.name(),
                score(subject, metric),
                reference.name(),
                score(reference, metric),
                speed);
    }

    /**
     * A study's runs are paired by round. One whose partner failed then counts only in its mean.
     */
    private Ratio ratio(Configuration top, Configuration bottom, Metric metric, double confidence) {
        SortedMap<Integer, Double> above = byRound(top, metric);
        SortedMap<Integer, Double> below = byRound(bottom, metric);
        above.keySet().retainAll(below.keySet());
        below.keySet().retainAll(above.keySet());
        if (above.isEmpty() || above.containsValue(0.0) || below.containsValue(0.0)) {
            return Ratio.of(score(top, metric), score(bottom, metric), confidence);
        }
        return Ratio.ofPairs(toArray(above), toArray(below), confidence);
    }

    private SortedMap<Integer, Double> byRound(Configuration configuration, Metric metric) {
        SortedMap<Integer, Double> values = new TreeMap<>();
        for (Run run : study.map(Study::runs).orElse(List.of())) {
            if (run.configuration().equals(configuration.name())) {
                run.scores().stream()
                        .filter(score -> score.metric().equals(metric))
                        .forEach(score -> values.put(run.round(), score.value()));
            }
        }
        return values;
    }

    private static double[] toArray(Map<Integer, Double> values) {
        return values.values().stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** All that a reader should know first, with what the verdicts show. */
    List<String> warningsAt(double confidence) {
        List<String> all = new ArrayList<>(warnings);
        List<Comparison> comparisons = compareAll(confidence);
        if (comparisons.stream().anyMatch(one -> one.speed().verdict() == SpeedVerdict.NO_SPREAD)) {
            all.add(
                    "Some samples are all the same, which gives no verdict: the timer is too"
                            + " coarse. Measure for longer.");
        }
        if (comparisons.stream().anyMatch(Comparison::isVague)) {
            all.add(
                    "Some intervals that are within noise span a factor of two or more: they could"
                            + " hide a large effect. Use more runs, or a quieter machine.");
        }
        if (study.isEmpty()
                && comparisons.stream()
                        .anyMatch(one -> one.speed().verdict() == SpeedVerdict.TOO_FEW_RUNS)) {
            all.add("Where no errors are given, there is no verdict.");
        }
        return all;
    }

    List<Comparison> compareAll(double confidence) {
        return variants().stream().flatMap(one -> compare(one, confidence).stream()).toList();
    }

    /** The variant's speed as a percentage of the default's. */
    double percentOfDefault(Comparison comparison) {
        return 100 * shareOfDefault(comparison).value();
    }

    Ratio shareOfDefault(Comparison comparison) {
        return judgesTheDefault() ? comparison.speed().inverse() : comparison.speed();
    }

    private Map<Metric, Summary> scoresOf(Configuration configuration) {
        return scores.getOrDefault(configuration.name(), Map.of());
    }

    /** A run is one sample, since the iterations of one JVM share its compiled code and layout. */
    private static Map<Metric, Summary> summaries(Study study, String configuration) {
        Map<Metric, DoubleStream.Builder> samples = new LinkedHashMap<>();
        for (Run run : study.runs()) {
            if (run.configuration().equals(configuration)) {
                for (Score score : run.scores()) {
                    samples.computeIfAbsent(score.metric(), unused -> DoubleStream.builder())
                            .add(score.value());
                }
            }
        }
        Map<Metric, Summary> summaries = new LinkedHashMap<>();
        samples.forEach((metric, all) -> summaries.put(metric, Summary.of(all.build().toArray())));
        return summaries;
    }
}
