package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.Trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Lists the loops of some code with the modelled cycles of each instruction, and its bounds. */
public final class Explanation {
    private final Trace trace;
    private final Breakdown breakdown;
    private final List<Line> lines;
    private final NavigableMap<Long, Spent> byAddress = new TreeMap<>();
    private final StringBuilder text = new StringBuilder();

    /** What falls on an instruction: its runs, its cycles, and its part of the critical path. */
    private record Spent(int runs, int cycles, int path) {
        Spent plus(Spent other) {
            return new Spent(runs + other.runs, cycles + other.cycles, path + other.path);
        }
    }

    private Explanation(Trace trace, List<Line> lines, CycleModel model) {
        this.trace = trace;
        this.lines = lines;
        breakdown = model.explain(trace);
        for (int i = 0; i < breakdown.cycles().length; i++) {
            int path = breakdown.path().length == 0 ? 0 : breakdown.path()[i];
            byAddress.merge(
                    trace.pc(breakdown.start() + i),
                    new Spent(1, breakdown.cycles()[i], path),
                    Spent::plus);
        }
    }

    public static String of(Sample sample, CycleModel model) {
        return new Explanation(sample.trace(), Line.of(sample.routine()), model)
                .write(sample.calls());
    }

    /** Of one call of code that has no listing. */
    public static String of(Trace trace, CycleModel model) {
        return new Explanation(trace, Line.of(trace), model).write(1);
    }

    private String write(int calls) {
        listLoops(calls);
        summarise();
        return text.toString();
    }

    private Spent spent(Line line) {
        return byAddress.subMap(line.start(), line.end()).values().stream()
                .reduce(new Spent(0, 0, 0), Spent::plus);
    }

    /** Lists what runs more than once in a call, or everything if that is the lesser part. */
    private void listLoops(int calls) {
        int looped =
                byAddress.values().stream()
                        .filter(spent -> spent.runs() > calls)
                        .mapToInt(Spent::cycles)
                        .sum();
        int leastRuns = 2 * looped > breakdown.totalCycles() ? calls + 1 : 1;
        row(
                "runs",
                "cycles",
                "share",
                "",
                "(modelled cycles are per run; * marks the critical path)");
        List<Line> remarks = new ArrayList<>();
        for (Line line : lines) {
            if (line.start() == line.end()) {
                remarks.add(line);
                continue;
            }
            int runs = byAddress.getOrDefault(line.start(), new Spent(0, 0, 0)).runs();
            if (runs >= leastRuns) {
                remarks.forEach(remark -> row("", "", "", "", remark.text()));
                Spent spent = spent(line);
                String perRun = String.format(Locale.ROOT, "%.1f", (double) spent.cycles() / runs);
                row(
                        runs,
                        perRun,
                        share(spent.cycles()),
                        2 * spent.path() >= runs ? "*" : "",
                        line.text());
            }
            remarks.clear();
        }
    }

    private void row(Object runs, String perRun, String share, String mark, String line) {
        text.append("%7s %7s %6s %1s %s%n".formatted(runs, perRun, share, mark, line));
    }

    private void summarise() {
        int total = breakdown.totalCycles();
        text.append("%n%d of the trace's %d".formatted(breakdown.cycles().length, trace.size()));
        text.append(" instructions take %d modelled cycles%n".formatted(total));
        text.append("by instruction: ").append(greatest(byMnemonic(Spent::cycles))).append('\n');
        text.append("units busy: ").append(greatest(breakdown.busy())).append('\n');
        Map.Entry<String, Double> unit =
                Collections.max(breakdown.busy().entrySet(), Map.Entry.comparingByValue());
        text.append(
                "busiest unit: %s, %d cycles%n"
                        .formatted(unit.getKey(), Math.round(unit.getValue())));
        int path = breakdown.pathCycles();
        if (path > 0) {
            text.append(
                    "critical path: %d cycles, in %s%n"
                            .formatted(path, greatest(byMnemonic(Spent::path))));
        }
        double bound = Math.max(unit.getValue(), path);
        String binding = path > unit.getValue() ? "its critical path" : "its busiest unit";
        text.append(
                String.format(
                        Locale.ROOT,
                        "it is %.1f%% above the bound of %s%n",
                        100 * Math.max(0, total / bound - 1),
                        binding));
    }

    private Map<String, Double> byMnemonic(ToIntFunction<Spent> part) {
        Map<String, Double> sums = new TreeMap<>();
        lines.forEach(
                line ->
                        sums.merge(
                                line.mnemonic(),
                                (double) part.applyAsInt(spent(line)),
                                Double::sum));
        return sums;
    }

    private String greatest(Map<String, Double> spent) {
        return spent.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(8)
                .map(entry -> entry.getKey() + " " + share(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    private String share(double spent) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * spent / breakdown.totalCycles());
    }
}
