package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.VmStructs;
import org.riscv.intrinsics.kernel.Catalog;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.ArrayList;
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
    private final Map<Contract, MachineCode> guarded = new EnumMap<>(Contract.class);
    private final Map<Table, Long> tables = new HashMap<>();

    /** What guarded kernels need of {@code libjvm.so}, read for the first of them. */
    private final Map<String, ElfSymbols.Symbol> symbols = new HashMap<>();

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
            code = inline(kernel(contract).generate(cpu));
            generated.put(contract, code);
        }
        return code;
    }

    /**
     * A call of the kernel, for memory that may go away. The kernel lies outside the method,
     * because its place in HotSpot's table of such code must outlive the method's code.
     */
    MachineCode guarded(Contract contract) {
        MachineCode code = guarded.get(contract);
        if (code == null) {
            try {
                code = placeGuarded(kernel(contract).generate(cpu));
            } catch (Declined e) {
                throw new PermanentBailoutException(e, "%s", e.getMessage());
            }
            guarded.put(contract, code);
        }
        return code;
    }

    private MachineCode placeGuarded(KernelCode kernel) throws Declined {
        if (symbols.isEmpty()) {
            List<String> names = new ArrayList<>(FaultTable.SYMBOLS);
            names.addAll(VmStructs.SYMBOLS);
            names.add(CodeCache.CREATE_BLOB);
            symbols.putAll(LibJvm.loaded().symbols(names));
        }
        FaultTable faults = new FaultTable(symbols);
        FaultGuard guard = faults.guard(cpu);
        KernelCode body = guard.around(kernel);
        Binary function = link(body.asFunction(true));
        String name = kernel.kernel().name();
        long entry =
                new CodeCache(symbols).place("rvi " + name, function.bytes(), body.frameBytes());
        faults.register(guard, function, entry);

        Assembler call = new Assembler(cpu);
        call.li(XReg.T1, entry);
        call.jalr(XReg.RA, XReg.T1, 0);
        List<XReg> written = new ArrayList<>(kernel.code().written());
        written.removeIf(XReg::isCalleeSaved);
        return new MachineCode(
                name, call.code().link(), written, 0, kernel.kernel().contract().returnsInt());
    }

    private MachineCode inline(KernelCode kernel) {
        return new MachineCode(
                kernel.kernel().name(),
                link(kernel.code()),
                kernel.code().written(),
                kernel.scratchBytes(),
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
