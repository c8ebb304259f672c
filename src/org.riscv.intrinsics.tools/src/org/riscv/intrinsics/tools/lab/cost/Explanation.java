package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.CycleModel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists the loops of a kernel with the modelled cycles of each instruction. */
public final class Explanation {

    private final Sample sample;
    private final Breakdown breakdown;
    private final int[] runs;
    private final int[] cycles;
    private final StringBuilder text = new StringBuilder();

    private Explanation(Sample sample, CycleModel model) {
        this.sample = sample;
        breakdown = model.explain(sample.trace());
        runs = new int[sample.routine().binary().instructions().size()];
        cycles = new int[runs.length];
        for (int i = 0; i < breakdown.cycles().length; i++) {
            int index = (int) sample.trace().pc(breakdown.start() + i) / Insn.BYTES;
            runs[index]++;
            cycles[index] += breakdown.cycles()[i];
        }
    }

    public static String of(Sample sample, CycleModel model) {
        Explanation explanation = new Explanation(sample, model);
        explanation.listLoops();
        explanation.summarise();
        return explanation.text.toString();
    }

    /** Lists what runs more than once in a call, or everything if that is the lesser part. */
    private void listLoops() {
        int looped =
                IntStream.range(0, runs.length)
                        .filter(i -> runs[i] > sample.calls())
                        .map(i -> cycles[i])
                        .sum();
        int leastRuns = 2 * looped > breakdown.totalCycles() ? sample.calls() + 1 : 1;
        String note = "(modelled cycles are per run, from one retirement to the next)";
        row("runs", "cycles", "share", note);
        List<Item> remarks = new ArrayList<>();
        int index = 0;
        for (Item item : sample.routine().code().items()) {
            int end = index + linkedSize(item, index);
            if (end == index) {
                remarks.add(item);
                continue;
            }
            if (runs[index] >= leastRuns) {
                remarks.forEach(remark -> row("", "", "", Listing.line(remark)));
                double spent = Arrays.stream(cycles, index, end).sum();
                String perRun = String.format(Locale.ROOT, "%.1f", spent / runs[index]);
                row(runs[index], perRun, share(spent), Listing.line(item));
            }
            remarks.clear();
            index = end;
        }
    }

    private void row(Object runCount, String perRun, String share, String line) {
        text.append("%7s %7s %6s %s%n".formatted(runCount, perRun, share, line));
    }

    private int linkedSize(Item item, int index) {
        Routine routine = sample.routine();
        return switch (item) {
            case Insn insn -> routine.binary().instructions().get(index).op() == insn.op() ? 1 : 2;
            case Item.LoadAddress load ->
                    new Code(List.of(load)).link(routine.tables()).instructions().size();
            default -> 0;
        };
    }

    private void summarise() {
        Map<String, Double> byMnemonic = new HashMap<>();
        List<Insn> instructions = sample.routine().binary().instructions();
        for (int i = 0; i < cycles.length; i++) {
            byMnemonic.merge(instructions.get(i).op().mnemonic(), (double) cycles[i], Double::sum);
        }
        text.append(
                "%n%d of the trace's %d"
                        .formatted(breakdown.cycles().length, sample.trace().size()));
        text.append(" instructions take %d modelled cycles%n".formatted(breakdown.totalCycles()));
        text.append("by instruction: ").append(greatest(byMnemonic)).append('\n');
        text.append("units busy: ").append(greatest(breakdown.busy())).append('\n');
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
