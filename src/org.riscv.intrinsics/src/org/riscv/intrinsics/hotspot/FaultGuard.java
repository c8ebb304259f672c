package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.List;
import java.util.Map;

/**
 * Lets one kernel survive memory that goes away, such as a mapped file that has been cut short.
 *
 * <p>On a SIGBUS in a range of HotSpot's {@code UnsafeMemoryAccess} table, with the thread's {@code
 * doing_unsafe_access} set, the JVM goes on at the range's exit and soon throws {@code
 * InternalError}. The kernel's result is then garbage, as that of the JDK's own code is.
 */
public final class FaultGuard {
    /** Where HotSpot keeps the current {@code JavaThread} in Java code. */
    public static final XReg THREAD = XReg.of(23);

    private static final String TABLE = "_ZN18UnsafeMemoryAccess6_tableE";
    private static final String LENGTH = "_ZN18UnsafeMemoryAccess13_table_lengthE";
    private static final String CAPACITY = "_ZN18UnsafeMemoryAccess17_table_max_lengthE";

    /** What it needs besides {@link VmStructs#SYMBOLS}. */
    public static final List<String> SYMBOLS = List.of(TABLE, LENGTH, CAPACITY);

    /** A row has the start, the end and the exit. */
    private static final long ROW_BYTES = 3L * Long.BYTES;

    private static final XReg DATA_ARGUMENT = XReg.A1;
    private static final XReg LENGTH_ARGUMENT = XReg.A2;

    private final Cpu cpu;
    private final long flagOffset;
    private final long table;
    private final long length;
    private final long capacity;
    private final Label start;
    private final Label end;
    private final Label exit;

    public FaultGuard(Cpu cpu, Map<String, ElfSymbols.Symbol> symbols) throws Declined {
        this.cpu = cpu;
        flagOffset = new VmStructs(symbols).offsetOf("JavaThread", "_doing_unsafe_access", "bool");
        table = LibJvm.variable(symbols, TABLE, Long.BYTES);
        length = LibJvm.variable(symbols, LENGTH, Integer.BYTES);
        capacity = LibJvm.variable(symbols, CAPACITY, Integer.BYTES);
        Assembler labels = new Assembler(cpu);
        start = labels.label("may_fault");
        end = labels.label("may_fault_end");
        exit = labels.label("faulted");
    }

    /** A checksum's kernel, guarded. It needs {@link #THREAD}, and overwrites t0 and t1. */
    public Code around(KernelCode kernel) {
        Assembler asm = new Assembler(cpu);
        asm.li(XReg.T1, 1);
        setFlag(asm, XReg.T1);
        asm.bind(start);
        if (kernel.kernel().needs().contains(Extension.V)) {
            touchLastByte(asm);
        }
        asm.append(kernel.code());
        asm.bind(end);
        setFlag(asm, XReg.ZERO);
        return asm.code();
    }

    /**
     * A file is cut at its end. QEMU itself dies if a vector load is the first to find that out.
     */
    private static void touchLastByte(Assembler asm) {
        Label empty = asm.label("nothing_to_touch");
        asm.addiw(XReg.T0, LENGTH_ARGUMENT, -1);
        asm.blt(XReg.T0, XReg.ZERO, empty);
        asm.add(XReg.T0, XReg.T0, DATA_ARGUMENT);
        asm.lbu(XReg.T0, XReg.T0, 0);
        asm.bind(empty);
    }

    /** A function that holds the guarded kernel, and after its return the way out of a fault. */
    public Code withExit(Code function) {
        Assembler asm = new Assembler(cpu);
        asm.append(function);
        asm.bind(exit);
        if (cpu.has(Extension.V)) {
            asm.comment("A vector load that faulted left vstart at its element. This clears it.");
            asm.vsetivli(XReg.ZERO, 1, VType.of(Sew.E8, Lmul.M1));
        }
        asm.j(end);
        return asm.code();
    }

    private void setFlag(Assembler asm, XReg value) {
        asm.addConstant(XReg.T0, THREAD, flagOffset, XReg.T0);
        asm.sb(value, XReg.T0, 0);
    }

    /**
     * Tells HotSpot of the function, which lies at the address for good. Its table has no room to
     * spare, so a longer copy takes its place. The old one stays, as a signal handler may be in it.
     */
    public void register(Binary function, long address) {
        int rows = UNSAFE.getInt(length);
        int room = UNSAFE.getInt(capacity) + 1;
        long longer = UNSAFE.allocateMemory(room * ROW_BYTES);
        UNSAFE.copyMemory(UNSAFE.getLong(table), longer, rows * ROW_BYTES);
        long cell = longer + rows * ROW_BYTES;
        for (Label label : List.of(start, end, exit)) {
            UNSAFE.putLong(cell, address + function.offsetOf(label));
            cell += Long.BYTES;
        }
        UNSAFE.putLongVolatile(null, table, longer);
        UNSAFE.putIntVolatile(null, capacity, room);
        UNSAFE.putIntVolatile(null, length, rows + 1);
    }
}
