package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps code that was made for one VLEN from computing with another. A SpacemiT K3 has cores of two
 * VLENs, and a thread can be moved from one kind to the other long after the code was made.
 */
final class VlenGuard {
    private VlenGuard() {}

    /** It asks {@code vsetvli}, since a core may drain its pipeline to read the CSR vlenb. */
    static void branchIfOther(Assembler asm, XReg found, XReg expected, Label other) {
        asm.li(expected, asm.cpu().vlenb());
        asm.vsetvli(found, XReg.ZERO, VType.of(Sew.E8, Lmul.M1));
        asm.bne(found, expected, other);
    }

    /** Runs {@code own} at the VLEN that it was made for, and {@code fallback} at any other. */
    static KernelCode around(KernelCode own, KernelCode fallback) {
        Assembler asm = new Assembler(own.cpu());
        Label other = asm.label("other_vlen");
        Label end = asm.label("either_vlen");
        branchIfOther(asm, XReg.T0, XReg.T1, other);
        asm.append(own.code());
        asm.j(end);
        asm.bind(other);
        asm.comment(fallback.kernel() + ", for any VLEN");
        asm.append(fallback.code());
        asm.bind(end);
        int scratchBytes = Math.max(own.scratchBytes(), fallback.scratchBytes());
        List<ScheduledCode> schedules = new ArrayList<>(own.schedules());
        schedules.addAll(fallback.schedules());
        return new KernelCode(
                own.kernel(), own.cpu(), asm.code(), scratchBytes, own.parameters(), schedules);
    }
}
