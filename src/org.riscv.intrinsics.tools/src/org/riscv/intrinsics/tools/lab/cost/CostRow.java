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
 */
public record CostRow(
        String name, String cpu, int size, double instructions, @Nullable Double modelledCycles) {
    public static CostRow of(String name, Profile profile, int size, Trace trace, int calls) {
        Optional<Double> cycles =
                profile.model().map(model -> (double) new CycleModel(model).cycles(trace) / calls);
        return new CostRow(
                name, profile.name(), size, (double) trace.size() / calls, cycles.orElse(null));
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
