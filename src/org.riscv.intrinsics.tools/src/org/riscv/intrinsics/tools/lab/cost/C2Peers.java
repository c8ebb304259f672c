package org.riscv.intrinsics.tools.lab.cost;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.compare.Cost;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.Side;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The cost of a contract's work under C2 at its best, through the JDK's API as {@code rvi compare}
 * calls it.
 */
public final class C2Peers {
    private C2Peers() {}

    /** One JVM does all the contracts that have the same sizes. */
    public static List<CostRow> of(
            Profile profile,
            Debian debian,
            Set<Contract> contracts,
            List<Integer> sizes,
            Setting setting)
            throws IOException {
        Map<List<Integer>, List<Operation>> bySizes = new LinkedHashMap<>();
        for (Contract contract : contracts) {
            Optional<String> name = Reference.of(contract).operation(setting.keyBits());
            if (name.isPresent()) {
                bySizes.computeIfAbsent(
                                Sample.sizesFor(contract, sizes), unused -> new ArrayList<>())
                        .addAll(Plan.operationsNamed(name.get()));
            }
        }
        List<CostRow> rows = new ArrayList<>();
        for (Map.Entry<List<Integer>, List<Operation>> alike : bySizes.entrySet()) {
            rows.addAll(
                    trace(
                            profile,
                            debian,
                            new Plan(alike.getValue(), alike.getKey(), setting.offset())));
        }
        return rows;
    }

    private static List<CostRow> trace(Profile profile, Debian debian, Plan plan)
            throws IOException {
        BiFunction<Operation, Integer, Cost> costs =
                Side.alone(
                        RiscvJvm.on(profile, Mode.C2_BEST).jdk(RiscvJdk.of(debian)), plan, false);
        List<CostRow> rows = new ArrayList<>();
        for (Operation operation : plan.operations()) {
            for (int size : plan.sizes()) {
                rows.add(
                        row("C2 " + operation.name(), profile, size, costs.apply(operation, size)));
            }
        }
        return rows;
    }

    private static CostRow row(String name, Profile profile, int size, Cost cost) {
        Double perByte = cost.modelledCyclesPerByte();
        Double cycles = perByte == null ? null : perByte * size;
        double instructions = requireNonNull(cost.instructionsPerByte()) * size;
        return CostRow.of(name, profile, size, instructions, cycles);
    }
}
