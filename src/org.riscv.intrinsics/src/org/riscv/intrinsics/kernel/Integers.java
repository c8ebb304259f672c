package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

/** Integer operations that take one instruction with Zba or Zbb, and a few without. */
public final class Integers {
    private Integers() {}

    /**
     * {@code rd = (shifted << amount) + addend}, for 1 to 3 bits. It may need a free register. Zkt
     * does not cover Zba, so a kernel that gives it secrets must not declare Zba.
     */
    public static void shiftAdd(Assembler asm, XReg rd, XReg shifted, int amount, XReg addend) {
        if (asm.has(Extension.ZBA)) {
            asm.addScaled(1 << amount, rd, shifted, addend);
            return;
        }
        XReg scaled = asm.pool().x("scaled");
        asm.slli(scaled, shifted, amount);
        asm.add(rd, scaled, addend);
        asm.pool().free(scaled);
    }

    /** Lowers a signed {@code value} to {@code limit}. It may branch, so neither may be secret. */
    public static void min(Assembler asm, XReg value, XReg limit) {
        if (asm.has(Extension.ZBB)) {
            asm.min(value, value, limit);
            return;
        }
        Label withinLimit = asm.label("within_limit");
        asm.ble(value, limit, withinLimit);
        asm.mv(value, limit);
        asm.bind(withinLimit);
    }
}
