package org.riscv.intrinsics.graal.plugins;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.kernel.Catalog;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The kernels that one CPU picks, each generated once and linked against tables in native memory.
 */
final class Kernels {
    private final Cpu cpu;
    private final Map<Contract, MachineCode> generated = new EnumMap<>(Contract.class);
    private final Map<Table, Long> tables = new HashMap<>();

    Kernels(Cpu cpu) {
        this.cpu = cpu;
    }

    /** The name that the log gives to an intrinsic's kernel. */
    String nameFor(Intrinsic intrinsic) throws Declined {
        boolean composed = intrinsic == Intrinsic.AES_GCM && !hasStitchedGcm();
        List<Contract> contracts =
                composed ? List.of(Contract.AES_CTR, Contract.GHASH) : intrinsic.contracts();
        for (Contract contract : contracts) {
            if (!has(contract)) {
                throw new Declined("no " + contract + " kernel runs on " + cpu.isa());
            }
        }
        String name = kernel(contracts.getFirst()).name();
        return composed ? name + "+" + kernel(contracts.getLast()).name() : name;
    }

    boolean hasStitchedGcm() {
        return has(Contract.AES_GCM_ENCRYPT) && has(Contract.AES_GCM_DECRYPT);
    }

    private boolean has(Contract contract) {
        return Catalog.pick(contract, cpu).isPresent();
    }

    Kernel kernel(Contract contract) {
        return Catalog.pick(contract, cpu).orElseThrow();
    }

    MachineCode code(Contract contract) {
        MachineCode code = generated.get(contract);
        if (code == null) {
            code = link(kernel(contract).generate(cpu));
            generated.put(contract, code);
        }
        return code;
    }

    private MachineCode link(KernelCode kernel) {
        Code code = kernel.code();
        for (Table table : code.tables()) {
            if (!tables.containsKey(table)) {
                tables.put(table, Native.keep(table.bytes(), Table.ALIGNMENT));
            }
        }
        return new MachineCode(
                kernel.kernel().name(),
                code.link(tables),
                code.written(),
                kernel.scratchBytes(),
                kernel.kernel().contract().returnsInt());
    }
}
