package org.riscv.intrinsics.tools.lab.cost;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.Trace;

import java.util.Optional;

/**
 * What one call costs.
 *
 * @param name a kernel, or a peer with the operation that it was measured on
 * @param modelledCycles absent for a CPU that has no model
 * @param model the name of what gave them. A file that has cycles and no name got them from
 *     llvm-mca.
 */
public record CostRow(
        String name,
        String cpu,
        int size,
        double instructions,
        @Nullable Double modelledCycles,
        @Nullable String model) {
    public static CostRow of(String name, Profile profile, int size, Trace trace, int calls) {
        Double cycles =
                profile.model().map(model -> (double) model.cycles(trace) / calls).orElse(null);
        return of(name, profile, size, (double) trace.size() / calls, cycles);
    }

    static CostRow of(
            String name, Profile profile, int size, double instructions, @Nullable Double cycles) {
        return new CostRow(
                name,
                profile.name(),
                size,
                instructions,
                cycles,
                profile.model().map(CycleModel::name).orElse(null));
    }

    /** The name of its model, for a row with cycles. */
    Optional<String> madeBy() {
        if (model != null || modelledCycles == null) {
            return Optional.ofNullable(model);
        }
        return Profile.parse(cpu).withLlvm().model().map(CycleModel::name);
    }

    public static CostRow of(Profile profile, Sample sample) {
        String name = sample.routine().kernel().kernel().name();
        return of(name, profile, sample.size(), sample.trace(), sample.calls());
    }

    /** Modelled cycles where there are any, and otherwise instructions. */
    public double best() {
        return modelledCycles == null ? instructions : modelledCycles;
    }

    boolean measuresSameAs(CostRow other) {
        return name.equals(other.name) && cpu.equals(other.cpu) && size == other.size;
    }
}
