package org.riscv.intrinsics.tools.compare;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.compare.Side.Measurement;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Runs a plan in several JVMs and sets the results side by side.
 *
 * @param timed whether to read the clock, as on a board, in place of tracing
 */
public record SideBySide(Plan plan, boolean timed) {
    /** A trace may take a gigabyte while it is modelled. */
    private static final int MAX_MODELLING_THREADS = 4;

    /** What to judge, and against what. */
    public record Pair(RiscvJvm ours, RiscvJvm baseline) {}

    public CompareReport run(RiscvJvm ours, RiscvJvm baseline)
            throws IOException, InterruptedException {
        return run(List.of(new Pair(ours, baseline))).getFirst();
    }

    /** A JVM that is in several pairs runs once. */
    public List<CompareReport> run(List<Pair> pairs) throws IOException, InterruptedException {
        int cores = Runtime.getRuntime().availableProcessors();
        // Timed JVMs take turns, so that neither disturbs the other.
        try (var scratch = TempFolder.create("compare");
                var jvms = Executors.newFixedThreadPool(timed ? 1 : Math.max(2, cores));
                var modelling =
                        Executors.newFixedThreadPool(Math.min(cores, MAX_MODELLING_THREADS))) {
            try {
                return run(
                        pairs, scratch.folder(), new ExecutorCompletionService<>(jvms), modelling);
            } finally {
                jvms.shutdownNow();
                modelling.shutdownNow();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof ToolException cause
                    ? cause
                    : new ToolException(String.valueOf(e.getCause()), e);
        }
    }

    private List<CompareReport> run(
            List<Pair> pairs, Path folder, CompletionService<Side> jvms, ExecutorService modelling)
            throws IOException, InterruptedException, ExecutionException {
        Map<RiscvJvm, Side> sides = new HashMap<>();
        for (RiscvJvm jvm :
                Stream.concat(pairs.stream().map(Pair::ours), pairs.stream().map(Pair::baseline))
                        .distinct()
                        .toList()) {
            Side side = new Side(jvm, plan, timed, folder.resolve("jvm" + sides.size()));
            sides.put(jvm, side);
            jvms.submit(() -> side.run(modelling));
        }
        // In the order of their ending, so that a failure of any is reported at once.
        for (int i = 0; i < sides.size(); i++) {
            jvms.take().get();
        }
        List<CompareReport> reports = new ArrayList<>();
        for (Pair pair : pairs) {
            reports.add(
                    report(
                            requireNonNull(sides.get(pair.ours())),
                            requireNonNull(sides.get(pair.baseline()))));
        }
        return reports;
    }

    private CompareReport report(Side left, Side right)
            throws IOException, InterruptedException, ExecutionException {
        RiscvJvm ours = left.jvm();
        List<Row> rows = new ArrayList<>();
        for (Operation operation : plan.operations()) {
            for (int size : plan.sizesOf(operation)) {
                rows.add(row(operation, size, left, right));
            }
        }
        return new CompareReport(
                CompareReport.FORMAT_VERSION,
                ours.profile().name(),
                timed ? null : ours.profile().model().map(CycleModel::name).orElse(null),
                ours.mode().toString(),
                right.jvm().mode().toString(),
                plan.offset(),
                rows);
    }

    private Row row(Operation operation, int size, Side left, Side right)
            throws IOException, InterruptedException, ExecutionException {
        Measurement mine = left.measurement(operation, size);
        Measurement theirs = right.measurement(operation, size);
        List<String> problems = differences(operation, size, left.results(), right.results());
        boolean agree = problems.isEmpty();
        List<String> kernels = List.of();
        if (left.jvm().mode().usesKernels()) {
            KernelProof proof = KernelProof.of(operation, !timed, mine.code(), left.log());
            kernels = proof.kernels();
            problems.addAll(proof.problems());
        }
        List<String> warnings = new ArrayList<>(coldCode(left.jvm(), mine));
        warnings.addAll(coldCode(right.jvm(), theirs));
        Cost cost = mine.cost();
        double ratio = theirs.cost().best() / cost.best();
        String name = operation.name();
        return new Row(name, size, kernels, agree, cost, theirs.cost(), ratio, problems, warnings);
    }

    static List<String> differences(Operation operation, int size, Results left, Results right)
            throws IOException {
        List<String> found = new ArrayList<>();
        long first = Files.mismatch(left.output(operation, size), right.output(operation, size));
        if (first >= 0) {
            found.add("the outputs differ from byte " + first);
        }
        if (Files.mismatch(left.ending(operation), right.ending(operation)) >= 0) {
            found.add("the tags differ at the end of the stream");
        }
        return found;
    }

    private List<String> coldCode(RiscvJvm jvm, Measurement measurement) {
        return measurement.code().stream()
                .filter(region -> !timed && region.isWarmingUp())
                .map(Region::name)
                .limit(1)
                .map(name -> jvm.mode() + " had not finished compiling: it ran " + name)
                .toList();
    }
}
