package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

/**
 * Loops that use up a count, each unrolled less than the one before. The body is written once:
 *
 * <pre>
 * for (Unrolled loop = new Unrolled(asm, count, 4, 1); loop.next(); ) {
 *     ... loop.width() items ...
 * }
 * </pre>
 */
public final class Unrolled {
    private final Assembler asm;
    private final XReg count;
    private final int[] widths;
    private int index = -1;
    private Label again;
    private Label after;

    /** The count is not negative, and ends as what the last width leaves over. */
    public Unrolled(Assembler asm, XReg count, int... widths) {
        this.asm = asm;
        this.count = count;
        this.widths = widths;
        again = asm.label("next_" + count.name());
        after = asm.label("fewer_" + count.name());
    }

    /** Ends one loop, and begins the next if there is one. */
    public boolean next() {
        int taken = index < 0 ? 0 : width();
        if (index >= 0) {
            asm.bgez(count, again);
            asm.bind(after);
            again = asm.label("next_" + count.name());
            after = asm.label("fewer_" + count.name());
        }
        if (++index == widths.length) {
            asm.addi(count, count, taken);
            return false;
        }
        asm.addi(count, count, taken - width());
        asm.bltz(count, after);
        asm.bind(again);
        asm.addi(count, count, -width());
        return true;
    }

    public int width() {
        return widths[index];
    }
}
