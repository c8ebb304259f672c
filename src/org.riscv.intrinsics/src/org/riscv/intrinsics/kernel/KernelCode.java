package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.List;

/**
 * A generated kernel. It overwrites the integer registers that {@code code.written()} lists, and
 * any vector register.
 *
 * @param scratchBytes how much memory, from sp up, it needs for itself
 * @param schedules its regions, for the lab to check
 */
public record KernelCode(
        Kernel kernel,
        Cpu cpu,
        Code code,
        int scratchBytes,
        List<Parameter> parameters,
        List<ScheduledCode> schedules) {
    private static final int LINK_BYTES = 16;

    /**
     * The kernel as a function with the C calling convention. One that needs stack gets a standard
     * frame, with the return address and the caller's frame pointer below its own frame pointer.
     */
    public Code asFunction() {
        return asFunction(false);
    }

    /**
     * As {@link #asFunction()}; with {@code alwaysFramed}, a stack walk by frame pointers sees it.
     */
    public Code asFunction(boolean alwaysFramed) {
        List<XReg> saved = saved();
        List<XReg> written = code.written();
        boolean writesRa = !written.isEmpty() && written.getFirst().number() == XReg.RA.number();
        Assembler asm = new Assembler(cpu);
        boolean needsFrame = alwaysFramed || writesRa || scratchBytes > 0 || !saved.isEmpty();
        if (needsFrame) {
            appendInFrame(asm, saved);
        } else {
            asm.append(code);
        }
        asm.ret();
        return asm.code();
    }

    /** The size of the function's frame, where it has one. */
    public int frameBytes() {
        return LINK_BYTES + bytesBelowLink(saved());
    }

    /** Links a standard frame, with the instructions of HotSpot's {@code enter}. */
    public static void enterFrame(Assembler asm) {
        asm.addi(XReg.SP, XReg.SP, -LINK_BYTES);
        asm.sd(XReg.RA, XReg.SP, Long.BYTES);
        asm.sd(XReg.FP, XReg.SP, 0);
        asm.addi(XReg.FP, XReg.SP, LINK_BYTES);
    }

    /** Unlinks a standard frame, with the instructions of HotSpot's {@code leave}. */
    public static void leaveFrame(Assembler asm) {
        asm.addi(XReg.SP, XReg.FP, -LINK_BYTES);
        asm.ld(XReg.FP, XReg.SP, 0);
        asm.ld(XReg.RA, XReg.SP, Long.BYTES);
        asm.addi(XReg.SP, XReg.SP, LINK_BYTES);
    }

    private List<XReg> saved() {
        List<XReg> saved = new ArrayList<>();
        for (XReg register : code.written()) {
            if (register.isCalleeSaved() && RegisterPool.isAvailable(register)) {
                saved.add(register);
            }
        }
        return saved;
    }

    private int bytesBelowLink(List<XReg> saved) {
        return ((saved.size() + 1) & -2) * Long.BYTES + scratchBytes;
    }

    private void appendInFrame(Assembler asm, List<XReg> saved) {
        enterFrame(asm);
        int below = bytesBelowLink(saved);
        if (below > 0) {
            asm.addConstant(XReg.SP, XReg.SP, -below, XReg.T0);
        }
        for (int i = 0; i < saved.size(); i++) {
            asm.sd(saved.get(i), XReg.FP, slot(i));
        }
        asm.append(code);
        for (int i = 0; i < saved.size(); i++) {
            asm.ld(saved.get(i), XReg.FP, slot(i));
        }
        leaveFrame(asm);
    }

    private static int slot(int index) {
        return -LINK_BYTES - (index + 1) * Long.BYTES;
    }
}
