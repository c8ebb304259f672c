package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.List;

/**
 * Lets one kernel survive memory that goes away, such as a mapped file that has been cut short.
 *
 * <p>On a SIGBUS in a range of the {@link FaultTable}, with the thread's {@code
 * doing_unsafe_access} set, the JVM goes on at the range's end and soon throws {@code
 * InternalError}. The kernel's result is then garbage, as that of the JDK's own code is.
 */
public final class FaultGuard {
    /** Where HotSpot keeps the current {@code JavaThread} in Java code. */
    public static final XReg THREAD = XReg.of(23);

    /** The names of the labels around the range. */
    public static final String START = "may_fault";

    public static final String END = "may_fault_end";

    private final int flagOffset;
    private final Label start;
    private final Label end;

    /** A guard for one kernel, where {@code doing_unsafe_access} lies so far into the thread. */
    public FaultGuard(Cpu cpu, int flagOffset) {
        this.flagOffset = flagOffset;
        Assembler labels = new Assembler(cpu);
        start = labels.label(START);
        end = labels.label(END);
    }

    /** The kernel, guarded. It needs {@link #THREAD}, and overwrites t0. */
    public KernelCode around(KernelCode kernel) {
        boolean vectors = kernel.kernel().needs().contains(Extension.V);
        Assembler asm = new Assembler(kernel.cpu());
        asm.li(XReg.T0, 1);
        asm.sb(XReg.T0, THREAD, flagOffset);
        asm.bind(start);
        if (vectors) {
            touchLastByte(asm, kernel.kernel().contract());
        }
        asm.append(kernel.code());
        asm.bind(end);
        if (vectors) {
            asm.comment("A vector load that faulted left vstart at its element. This clears it.");
            asm.vsetivli(XReg.ZERO, 1, VType.of(Sew.E8, Lmul.M1));
        }
        asm.sb(XReg.ZERO, THREAD, flagOffset);
        return new KernelCode(
                kernel.kernel(),
                kernel.cpu(),
                asm.code(),
                kernel.scratchBytes(),
                List.of(),
                List.of());
    }

    private static void touchLastByte(Assembler asm, Contract contract) {
        Label empty = asm.label("nothing_to_touch");
        asm.comment(
                "A file is cut at its end. QEMU dies if a vector load is the first to find out.");
        asm.addiw(XReg.T0, contract.registerOf(Argument.LENGTH), -1);
        asm.blt(XReg.T0, XReg.ZERO, empty);
        asm.add(
                XReg.T0,
                XReg.T0,
                contract.registerOf(contract.find(Argument.Role.DATA).orElseThrow()));
        asm.lbu(XReg.T0, XReg.T0, 0);
        asm.bind(empty);
    }

    Label start() {
        return start;
    }

    Label end() {
        return end;
    }
}
