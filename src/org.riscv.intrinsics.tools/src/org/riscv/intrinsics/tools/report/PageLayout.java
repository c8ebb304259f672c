package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.page.Block;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Puts a report's page together, for Markdown and HTML alike: results first, evidence after. */
final class PageLayout {
    static final String TITLE = "What the intrinsics are worth";

    private final List<Block> page = new ArrayList<>();
    private final double confidence;

    private PageLayout(double confidence) {
        this.confidence = confidence;
    }

    static List<Block> of(Report report) {
        PageLayout layout = new PageLayout(report.confidence());
        layout.page.add(new Block.Heading(1, TITLE));
        report.parts().forEach(layout::add);
        return layout.page;
    }

    private void add(Findings findings) {
        page.add(new Block.Heading(2, findings.title()));
        if (findings.emulated()) {
            page.add(
                    new Block.Warning(
                            Findings.EMULATED + " It shows only that the workload runs."));
        }
        findings.warnings().forEach(text -> page.add(new Block.Warning(text)));
        if (findings.compareAll(confidence).stream().anyMatch(Comparison::isVague)) {
            page.add(
                    new Block.Warning(
                            "Some intervals that are within noise span a factor of two or more:"
                                    + " they could hide a large effect. Use more runs, or a quieter"
                                    + " machine."));
        }
        page.addAll(new ScoreTables(findings, confidence).blocks());
        findings.study().ifPresent(study -> addFailures(study.failures()));
        addMethod(findings);
        findings.study().ifPresent(this::addReach);
        addJvm(findings);
        page.add(new Block.Heading(3, "Test stand"));
        findings.study()
                .ifPresentOrElse(
                        study -> study.stand().forEach(this::addVerbatim),
                        () ->
                                page.add(
                                        new Block.Paragraph(
                                                "JMH's files do not describe the machine.")));
    }

    private void addFailures(List<Run> failures) {
        if (failures.isEmpty()) {
            return;
        }
        page.add(new Block.Heading(3, "Failed and invalid runs"));
        List<List<String>> rows = new ArrayList<>();
        for (Run run : failures) {
            String round = Integer.toString(run.round());
            rows.add(List.of(run.configuration(), round, String.valueOf(run.failure()), run.log()));
        }
        page.add(new Block.Table("", List.of("Configuration", "Round", "Failure", "Log"), rows));
    }

    private void addMethod(Findings findings) {
        page.add(new Block.Heading(3, "Method"));
        String samples =
                findings.study().isPresent()
                        ? "Each run is a fresh JVM and counts as one sample. The configurations"
                                + " take turns, in an order that rotates from round to round."
                        : "As in JMH's own errors, each iteration counts as an independent sample."
                                + " Noise between forks, and drift between the two files, can be"
                                + " larger.";
        page.add(
                new Block.Paragraph(
                        samples
                                + " A score is a mean, and its error is half its 99.9% confidence"
                                + " interval. A ratio has Fieller's interval. The verdict is"
                                + " \"within noise\" when that interval includes equal speed."));
        findings.study()
                .map(Study::setup)
                .ifPresent(
                        setup ->
                                addVerbatim(
                                        "Workload",
                                        setup.workload()
                                                + " "
                                                + String.join(" ", setup.arguments())));
    }

    private void addReach(Study study) {
        page.add(new Block.Heading(3, "Intrinsics that the workload reaches"));
        List<List<String>> rows =
                study.reach().stream()
                        .filter(Reach::reached)
                        .map(one -> List.of(one.configuration(), one.intrinsic(), one.words()))
                        .toList();
        page.add(
                rows.isEmpty()
                        ? new Block.Paragraph("None of those that were looked for.")
                        : new Block.Table(
                                "", List.of("Configuration", "Intrinsic", "State"), rows));
    }

    private void addJvm(Findings findings) {
        page.add(new Block.Heading(3, "JVM and flags"));
        boolean oneVersion = Set.copyOf(findings.jvmVersions().values()).size() == 1;
        for (Configuration configuration : findings.configurations()) {
            String version = findings.jvmVersions().getOrDefault(configuration.name(), "");
            if (version.isEmpty()) {
                page.add(
                        new Block.Paragraph(
                                "The " + configuration.name() + " file does not name its JVM."));
                continue;
            }
            if (!oneVersion || configuration.equals(findings.baseline())) {
                addVerbatim(
                        oneVersion ? "Version" : "Version for " + configuration.name(), version);
            }
            List<String> flags = configuration.flags();
            addVerbatim(
                    "Flags for " + configuration.name(),
                    flags.isEmpty() ? "(none)" : String.join("\n", flags));
        }
    }

    private void addVerbatim(String title, String text) {
        page.add(new Block.Verbatim(title, text));
    }
}
