package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.page.Document;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Puts a report's page together, for Markdown and HTML alike: results first, evidence after. */
record PageLayout(Document page, Findings findings, double confidence) {
    static final String TITLE = "What the intrinsics are worth";

    static String write(Report report, Document page) {
        page.heading(1, TITLE);
        report.parts().forEach(part -> new PageLayout(page, part, report.confidence()).add());
        return page.toString();
    }

    private void add() {
        page.heading(2, findings.title());
        if (findings.emulated()) {
            page.warning(Findings.EMULATED + " It shows only that the workload runs.");
        }
        findings.warningsAt(confidence).forEach(page::warning);
        if (findings.compareAll(confidence).stream().anyMatch(Comparison::isVague)) {
            page.warning(
                    "Some intervals that are within noise span a factor of two or more:"
                            + " they could hide a large effect. Use more runs, or a quieter"
                            + " machine.");
        }
        if (findings.metrics().isEmpty()) {
            page.paragraph("No run gave a valid score.");
        } else if (findings.jmh()) {
            new JmhTables(page, findings, confidence).add();
        } else {
            new PercentTables(page, findings, confidence).add();
        }
        findings.study().ifPresent(study -> addFailures(study.failures()));
        addMethod();
        findings.study().ifPresent(this::addReach);
        addJvm();
        page.heading(3, "Test stand");
        if (findings.study().isEmpty()) {
            page.paragraph("JMH's files do not describe the machine.");
        }
        findings.study().ifPresent(study -> study.stand().forEach(page::verbatim));
    }

    private void addFailures(List<Run> failures) {
        if (failures.isEmpty()) {
            return;
        }
        page.heading(3, "Failed and invalid runs");
        List<List<String>> rows = new ArrayList<>();
        for (Run run : failures) {
            String round = Integer.toString(run.round());
            rows.add(List.of(run.configuration(), round, String.valueOf(run.failure()), run.log()));
        }
        page.table("", List.of("Configuration", "Round", "Failure", "Log"), rows);
    }

    private void addMethod() {
        page.heading(3, "Method");
        String samples =
                findings.study().isPresent()
                        ? "Each run is a fresh JVM and counts as one sample. The configurations"
                                + " take turns, in an order that rotates from round to round."
                        : "As in JMH's own errors, each iteration counts as an independent sample."
                                + " Noise between forks, and drift between the two files, can be"
                                + " larger.";
        page.paragraph(
                samples
                        + " A score is a mean, and its error is half its 99.9% confidence"
                        + " interval. A ratio has Fieller's interval. The verdict is"
                        + " \"within noise\" when that interval includes equal speed.");
        if (findings.study().isPresent()) {
            Setup setup = findings.study().get().setup();
            page.verbatim("Workload", setup.workload() + " " + String.join(" ", setup.arguments()));
        }
    }

    private void addReach(Study study) {
        page.heading(3, "Intrinsics that the workload reaches");
        List<List<String>> rows =
                study.reach().stream()
                        .filter(Reach::reached)
                        .map(one -> List.of(one.configuration(), one.intrinsic(), one.words()))
                        .toList();
        if (rows.isEmpty()) {
            page.paragraph("None of those that were looked for.");
        } else {
            page.table("", List.of("Configuration", "Intrinsic", "State"), rows);
        }
    }

    private void addJvm() {
        page.heading(3, "JVM and flags");
        boolean oneVersion = Set.copyOf(findings.jvmVersions().values()).size() == 1;
        for (Configuration configuration : findings.configurations()) {
            String version = findings.jvmVersions().getOrDefault(configuration.name(), "");
            if (version.isEmpty()) {
                page.paragraph("The " + configuration.name() + " file does not name its JVM.");
                continue;
            }
            if (!oneVersion || configuration.equals(findings.baseline())) {
                page.verbatim(
                        oneVersion ? "Version" : "Version for " + configuration.name(), version);
            }
            List<String> flags = configuration.flags();
            page.verbatim(
                    "Flags for " + configuration.name(),
                    flags.isEmpty() ? "(none)" : String.join("\n", flags));
        }
    }
}
