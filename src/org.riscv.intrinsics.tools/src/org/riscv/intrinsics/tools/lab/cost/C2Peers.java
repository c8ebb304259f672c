package org.riscv.intrinsics.tools.lab.cost;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.Survey;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The cost of a contract's work under C2 at its best, through the JDK's API as {@code rvi compare}
 * calls it.
 */
public final class C2Peers {
    private C2Peers() {}

    /** One JVM does all the contracts that have the same sizes. */
    public static List<CostRow> of(
            Profile profile, Set<Contract> contracts, List<Integer> sizes, Setting setting)
            throws IOException {
        Map<List<Integer>, List<Operation>> bySizes = new LinkedHashMap<>();
        for (Contract contract : contracts) {
            Optional<String> name = Reference.of(contract).operation(setting.keyBits());
            if (name.isPresent()) {
                bySizes.computeIfAbsent(Sample.sizesFor(contract, sizes), _ -> new ArrayList<>())
                        .addAll(Plan.operationsNamed(name.get()));
            }
        }
        List<Plan> plans = new ArrayList<>();
        bySizes.forEach(
                (own, operations) -> plans.add(new Plan(operations, own, setting.offset())));
        List<CostRow> rows = new ArrayList<>();
        for (Plan plan : plans) {
            Survey.of(RiscvJvm.on(profile, Mode.C2_BEST), plan)
                    .forEach(entry -> rows.add(row(profile, entry)));
        }
        return rows;
    }

    private static CostRow row(Profile profile, Survey.Entry entry) {
        int size = entry.size();
        Double perByte = entry.cost().modelledCyclesPerByte();
        Double cycles = perByte == null ? null : perByte * size;
        double instructions = requireNonNull(entry.cost().instructionsPerByte()) * size;
        String name = "C2 " + entry.operation().name();
        return new CostRow(name, profile.name(), size, instructions, cycles);
    }
}
