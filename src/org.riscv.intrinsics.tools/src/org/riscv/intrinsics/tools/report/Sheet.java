package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.page.Document;
import org.riscv.intrinsics.tools.report.page.Document.Mark;
import org.riscv.intrinsics.tools.report.stats.Ratio;

import java.util.List;
import java.util.stream.Stream;

/** A page that is being written, and how it words the figures of every kind of workload. */
record Sheet(Document page, Figures figures, double confidence) {
    Mark mark(Findings part, String label, Comparison one) {
        Ratio speed = one.speed();
        String text = factor(speed) + " " + verdict(part, one);
        String tone = part.emulated() ? "" : speed.verdict().toString();
        return new Mark(label, speed.value(), speed.low(), speed.high(), text, tone);
    }

    void addRatioChart(String title, List<Findings> parts, List<Mark> marks) {
        page.chart(title + ", with the " + interval(), caution(parts), true, marks);
    }

    String factor(Ratio speed) {
        return figures.factor(speed, speed.value());
    }

    String interval() {
        return Figures.plain(confidence) + "% interval";
    }

    static String verdict(Findings part, Comparison one) {
        return one.speed().verdict() + (part.emulated() ? " (emulated)" : "");
    }

    static String caution(List<Findings> parts) {
        return parts.stream().anyMatch(Findings::emulated) ? Findings.EMULATED : "";
    }

    static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
