package org.riscv.intrinsics.tools.report;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.report.data.Conditions;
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
record PageLayout(Document page, Findings findings) {
    static String write(Report report, Document page, Figures figures) {
        Sheet sheet = new Sheet(page, figures, report.confidence());
        page.heading(1, report.title());
        Answer answer =
                new Answer(new Sheet(page, Figures.SUPPORTED, report.confidence()), report.parts());
        boolean withCharts = !answer.add();
        report.captions().notes().forEach(page::paragraph);
        if (report.parts().size() > 1) {
            new StudyColumns(sheet, report.parts()).add();
        }

        for (Findings part : report.parts()) {
            page.heading(2, part.title().equals(report.title()) ? "Results" : part.title());
            new PageLayout(page, part).add(sheet, withCharts);
        }
        return page.toString();
    }

    private void add(Sheet sheet, boolean withCharts) {
        findings.captions().notes().forEach(page::paragraph);
        if (findings.emulated()) {
            page.warning(Findings.EMULATED + " It shows only that the workload runs.");
        }
        findings.warningsAt(sheet.confidence()).forEach(page::warning);
        if (findings.metrics().isEmpty()) {
            page.paragraph("No run gave a valid score.");
        } else if (findings.jmh()) {
            new JmhTables(sheet, findings, withCharts).add();
        } else {
            new PercentTables(sheet, findings).add(withCharts);
        }
        findings.study().ifPresent(study -> addFailures(study.failures()));
        addMethod();
        findings.study().ifPresent(this::addReach);
        addJvm();
        page.heading(3, "Test stand");
        if (findings.study().isEmpty()) {
            page.paragraph("JMH's files do not describe the machine.");
        }
        findings.study().ifPresent(study -> addConditions(study.runs()));
        findings.study().ifPresent(study -> study.stand().forEach(page::verbatim));
    }

    private void addConditions(List<Run> runs) {
        List<List<String>> rows = new ArrayList<>();
        for (Run run : runs) {
            Conditions stand = run.conditions();
            if (stand != null) {
                rows.add(
                        List.of(
                                findings.label(run.configuration()),
                                Integer.toString(run.round()),
                                reading(stand.megahertz(), 0),
                                StringUtils.defaultIfEmpty(stand.governor(), Figures.NONE),
                                reading(stand.celsius(), 1),
                                reading(stand.load(), 2),
                                stand.throttled() ? "throttled" : ""));
            }
        }
        if (!rows.isEmpty()) {
            page.table(
                    "", List.of("Run", "Round", "MHz", "Governor", "°C", "Load", "Remark"), rows);
        }
    }

    private static String reading(@Nullable Double value, int decimals) {
        return value == null ? Figures.NONE : Figures.rounded(value, decimals);
    }

    private void addFailures(List<Run> failures) {
        if (failures.isEmpty()) {
            return;
        }
        page.heading(3, "Failed and invalid runs");
        List<List<String>> rows = new ArrayList<>();
        for (Run run : failures) {
            String round = Integer.toString(run.round());
            rows.add(
                    List.of(
                            findings.label(run.configuration()),
                            round,
                            String.valueOf(run.failure()),
                            run.log()));
        }
        page.table("", List.of("Configuration", "Round", "Failure", "Log"), rows);
    }

    private void addMethod() {
        page.heading(3, "Method");
        String samples =
                findings.study().isPresent()
                        ? "Each run is a fresh JVM and counts as one sample. The configurations"
                                + " take turns, in an order that rotates from round to round. A"
                                + " ratio's interval pairs the runs of each round, so that drift"
                                + " cancels."
                        : "As in JMH's own errors, each iteration counts as an independent sample."
                                + " Noise between forks, and drift between the two files, can be"
                                + " larger. A ratio has Fieller's interval.";
        page.paragraph(
                samples
                        + " A score is a mean, and its error is half its 99.9% confidence"
                        + " interval. The verdict is"
                        + " \"within noise\" when a ratio's interval includes equal speed.");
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
                    "Flags for " + findings.label(configuration.name()),
                    flags.isEmpty() ? "(none)" : String.join("\n", flags));
        }
    }
}
