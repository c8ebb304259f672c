package org.riscv.intrinsics.tools.compare;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;

/** Traces a plan in one JVM, with nothing to compare it with. */
public final class Survey {
    /** What a byte of an operation costs in calls of one size. */
    public record Entry(Operation operation, int size, Cost cost) {}

    private Survey() {}

    public static List<Entry> of(RiscvJvm jvm, Plan plan) throws IOException {
        try (var scratch = TempFolder.create("survey");
                var modelling = Executors.newSingleThreadExecutor()) {
            Side side = new Side(jvm, plan, false, scratch.folder()).run(modelling);
            List<Entry> entries = new ArrayList<>();
            for (Operation operation : plan.operations()) {
                for (int size : plan.sizesOf(operation)) {
                    entries.add(
                            new Entry(operation, size, side.measurement(operation, size).cost()));
                }
            }
            return entries;
        } catch (ExecutionException e) {
            throw new ToolException(String.valueOf(e.getCause()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolException("interrupted while modelling", e);
        }
    }
}
