package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.page.Document;
import org.riscv.intrinsics.tools.report.page.Document.Mark;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.List;
import java.util.stream.Stream;

/** What the tables and charts of every workload's scores have in common. */
interface ScoreTables {
    Document page();

    Findings findings();

    double confidence();

    default List<String> scoreCells(Summary score, Metric metric) {
        String mean = Figures.score(score.mean());
        return List.of(
                score.count() == Summary.UNKNOWN_COUNT
                        ? Figures.NONE
                        : Long.toString(score.count()),
                mean,
                Figures.error(score.error()),
                metric.unit());
    }

    default void addRatioChart(String title, List<Mark> marks) {
        page().chart(title + ", with the " + interval(), caution(), true, marks);
    }

    default Mark mark(String label, Comparison one) {
        Ratio speed = one.speed();
        String text = Figures.factor(speed.value()) + " " + verdict(one);
        String tone = findings().emulated() ? "" : speed.verdict().toString();
        return new Mark(label, speed.value(), speed.low(), speed.high(), text, tone);
    }

    default String verdict(Comparison one) {
        return one.speed().verdict() + (findings().emulated() ? " (emulated)" : "");
    }

    default String interval() {
        return Figures.score(confidence()) + "% interval";
    }

    default String caution() {
        return findings().emulated() ? Findings.EMULATED : "";
    }

    default List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
