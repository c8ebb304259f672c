package org.riscv.intrinsics.tools.calibrate;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.Cost;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.Side;
import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Runs the code of published figures.
 *
 * @param clock the board's cycles in a nanosecond, if calls are also to be timed
 */
record Reproduction(UnaryOperator<Profile> modelled, OptionalDouble clock) {
    /** What one process can run together. */
    private record Batch(Profile profile, Debian debian, List<String> code) {}

    /** Of one call. */
    private record Costs(double instructions, double cycles, double nanos) {}

    /** Leaves out the figures of a core that has no model. */
    List<Calibration.Row> of(List<Figure> figures) {
        Map<Batch, List<Figure>> batches = new LinkedHashMap<>();
        for (Figure figure : figures) {
            Batch batch =
                    new Batch(modelled.apply(figure.profile()), figure.debian(), figure.code());
            if (batch.profile().model().isPresent()) {
                batches.computeIfAbsent(batch, unused -> new ArrayList<>()).add(figure);
            }
        }
        Map<Figure, Calibration.Row> rows = new ConcurrentHashMap<>();
        Consumer<Batch> work = batch -> run(batch, requireNonNull(batches.get(batch)), rows);
        // Timed code has the machine to itself.
        (clock.isPresent() ? batches.keySet().stream() : batches.keySet().parallelStream())
                .forEach(work);
        return figures.stream().filter(rows::containsKey).map(rows::get).toList();
    }

    private void run(Batch batch, List<Figure> figures, Map<Figure, Calibration.Row> rows) {
        String routines = figures.stream().map(Figure::routine).collect(Collectors.joining(", "));
        Progress.say(figures.getFirst().core() + ": " + routines);
        try {
            Iterator<Costs> costs =
                    (figures.getFirst().isJava() ? java(batch, figures) : foreign(batch, figures))
                            .iterator();
            for (Figure figure : figures) {
                rows.put(
                        figure,
                        row(figure, figure.sizes().stream().map(unused -> costs.next()).toList()));
            }
        } catch (ToolException | IOException e) {
            throw new ToolException(routines + ": " + e.getMessage(), e);
        }
    }

    private Calibration.Row row(Figure figure, List<Costs> costs) {
        double cycles = figure.scale(costs.stream().map(Costs::cycles).toList());
        double nanos = figure.scale(costs.stream().map(Costs::nanos).toList());
        return new Calibration.Row(
                figure.core(),
                figure.routine(),
                figure.traits().contains(Figure.Trait.CALL) ? "call" : "byte",
                figure.published(),
                cycles,
                cycles / figure.published() - 1,
                clock.isPresent() ? nanos * clock.getAsDouble() : null,
                figure.scale(costs.stream().map(Costs::instructions).toList()),
                figure.traits().contains(Figure.Trait.WRITTEN),
                figure.traits().contains(Figure.Trait.WEAK),
                figure.source());
    }

    private List<Costs> foreign(Batch batch, List<Figure> figures) throws IOException {
        List<Tracing.Job> jobs =
                figures.stream()
                        .flatMap(
                                figure ->
                                        figure.sizes().stream()
                                                .map(size -> new Tracing.Job(figure.call(), size)))
                        .toList();
        CycleModel model = batch.profile().model().orElseThrow();
        try (ForeignCode code = ForeignCode.of(batch.code(), batch.profile(), batch.debian())) {
            return new Tracing(code)
                    .timed(clock.isPresent()).run(jobs).stream()
                            .map(
                                    result ->
                                            new Costs(
                                                    result.trace().size(),
                                                    (double) model.cycles(result.trace()),
                                                    result.nanos()))
                            .toList();
        }
    }

    private List<Costs> java(Batch batch, List<Figure> figures) throws IOException {
        List<Operation> operations =
                figures.stream()
                        .map(figure -> Plan.operationsNamed(figure.call()).getFirst())
                        .toList();
        Plan plan =
                new Plan(
                        operations,
                        figures.stream().flatMap(figure -> figure.sizes().stream()).toList(),
                        0);
        String[] options = batch.code().stream().skip(1).toArray(String[]::new);
        RiscvJvm jvm =
                RiscvJvm.on(batch.profile(), Mode.C2)
                        .jdk(RiscvJdk.of(batch.debian()))
                        .options(options);
        BiFunction<Operation, Integer, Cost> traced = Side.alone(jvm, plan, false);
        BiFunction<Operation, Integer, Cost> timed =
                clock.isPresent() ? Side.alone(jvm, plan, true) : traced;
        List<Costs> costs = new ArrayList<>();
        for (int i = 0; i < figures.size(); i++) {
            for (int size : figures.get(i).sizes()) {
                Cost cost = traced.apply(operations.get(i), size);
                Double nanos = timed.apply(operations.get(i), size).measuredNanosPerByte();
                costs.add(
                        new Costs(
                                size * requireNonNull(cost.instructionsPerByte()),
                                size * requireNonNull(cost.modelledCyclesPerByte()),
                                nanos == null ? Double.NaN : size * nanos));
            }
        }
        return costs;
    }
}
