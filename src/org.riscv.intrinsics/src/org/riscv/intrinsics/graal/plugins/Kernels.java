package org.riscv.intrinsics.graal.plugins;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The kernels that one CPU picks, each generated once and linked against tables in native memory.
 */
public final class Kernels {
    /** Of an algorithm that shares its kernels, a longer one is called. */
    private static final int MOST_INLINED_BYTES = 512;

    private final Cpu cpu;
    private final Map<Contract, MachineCode> generated = new HashMap<>();
    private final Map<Contract, MachineCode> guarded = new HashMap<>();
    private final Map<Table, Long> tables = new HashMap<>();
    private final Map<String, ElfSymbols.Symbol> symbols;

    Kernels(Cpu cpu, Map<String, ElfSymbols.Symbol> symbols) {
        this.cpu = cpu;
        this.symbols = symbols;
    }

    /** The name that the log gives to an intrinsic's kernel. */
    String nameFor(Intrinsic intrinsic) throws Declined {
        Optional<Contract> missing =
                intrinsic.contracts().stream().filter(one -> !has(one)).findFirst();
        if (missing.isEmpty()) {
            return kernel(intrinsic.contracts().getFirst()).name();
        }
        if (intrinsic.parts().isEmpty()) {
            throw new Declined("no " + missing.get() + " kernel runs on " + cpu.isa());
        }
        StringJoiner names = new StringJoiner("+");
        for (Intrinsic part : intrinsic.parts()) {
            names.add(nameFor(part));
        }
        return names.toString();
    }

    public boolean has(Contract contract) {
        return contract.pick(cpu, false).isPresent();
    }

    Kernel kernel(Contract contract) {
        return contract.pick(cpu, false).orElseThrow();
    }

    synchronized MachineCode code(Contract contract) {
        return generated.computeIfAbsent(
                contract, unused -> JdkMembers.orBailOut(() -> generate(contract)));
    }

    private MachineCode generate(Contract contract) throws Declined {
        KernelCode kernel = kernel(contract).generate(cpu);
        Binary body = link(kernel.code());
        String name = kernel.kernel().name();
        if (Catalog.algorithmOf(contract).sharesKernels()
                && body.bytes().length > MOST_INLINED_BYTES) {
            return callOf(kernel, place(kernel, link(kernel.asFunction(true))));
        }
        return new MachineCode(
                name, body, kernel.code().written(), kernel.scratchBytes(), contract.returnsInt());
    }

    /**
     * A call of the kernel, for memory that may go away. The kernel lies outside the method,
     * because its place in HotSpot's table of such code must outlive the method's code.
     */
    synchronized MachineCode guarded(Contract contract) {
        return guarded.computeIfAbsent(
                contract,
                unused -> JdkMembers.orBailOut(() -> placeGuarded(kernel(contract).generate(cpu))));
    }

    private MachineCode placeGuarded(KernelCode kernel) throws Declined {
        FaultTable faults = new FaultTable(symbols);
        FaultGuard guard = faults.guard(cpu);
        KernelCode body = guard.around(kernel);
        Binary function = link(body.asFunction(true));
        long entry = place(body, function);
        faults.register(guard, function, entry);
        return callOf(kernel, entry);
    }

    private long place(KernelCode kernel, Binary function) throws Declined {
        return new CodeCache(symbols)
                .place("rvi " + kernel.kernel().name(), function.bytes(), kernel.frameBytes());
    }

    private MachineCode callOf(KernelCode kernel, long entry) {
        Assembler call = new Assembler(cpu);
        call.li(XReg.T1, entry);
        call.jalr(XReg.RA, XReg.T1, 0);
        List<XReg> written = new ArrayList<>(kernel.code().written());
        written.removeIf(XReg::isCalleeSaved);
        return new MachineCode(
                kernel.kernel().name(),
                call.code().link(),
                written,
                0,
                kernel.kernel().contract().returnsInt());
    }

    private Binary link(Code code) {
        for (Table table : code.tables()) {
            if (!tables.containsKey(table)) {
                tables.put(table, Native.keep(table.bytes(), Table.ALIGNMENT));
            }
        }
        return code.link(tables);
    }
}
