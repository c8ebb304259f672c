package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The simulator's model of a core. */
public record SimulatedCore(String name, Supplier<Core> description) implements CycleModel {
    private static final List<SimulatedCore> KNOWN =
            Core.NAMES.stream()
                    .map(name -> new SimulatedCore(name, () -> Core.named(name)))
                    .toList();

    /** One of {@link Core#NAMES}, in either letter case. It is not read until it is needed. */
    public static SimulatedCore named(String name) {
        return Names.pick("core", name, KNOWN, SimulatedCore::name);
    }

    /** A user's own description. */
    public static SimulatedCore read(Path file) {
        try {
            Core core = Core.parse(file.toString(), TextFile.read(file));
            return new SimulatedCore(core.name(), () -> core);
        } catch (IllegalArgumentException e) {
            throw new ToolException(String.valueOf(e.getMessage()), e);
        }
    }

    public Core core() {
        return description.get();
    }

    @Override
    public String trust() {
        return core().accuracy()
                .map(
                        known ->
                                "On %d published routines the %s's median error is %d%%, and its greatest %d%%."
                                        .formatted(
                                                known.figures(),
                                                name,
                                                known.median(),
                                                known.greatest()))
                .orElse("The " + name + "'s description has been checked against no board.");
    }

    @Override
    public long cycles(Trace trace) {
        return IntStream.of(new Simulator(core(), new Program(core(), trace)).run())
                .asLongStream()
                .sum();
    }

    @Override
    public Breakdown explain(Trace trace) {
        Program program = new Program(core(), trace);
        int[] cycles = new Simulator(core(), program).run();
        return new Breakdown(
                0, cycles, Bounds.busy(core(), program), Bounds.longestChain(core(), program));
    }
}
