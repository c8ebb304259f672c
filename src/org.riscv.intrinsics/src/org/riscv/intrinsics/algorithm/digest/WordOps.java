package org.riscv.intrinsics.algorithm.digest;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/** Arithmetic on words of 4 or 8 bytes. Above a word of 4, a register holds junk. */
public record WordOps(KernelAssembler asm, int bytes) {
    public int bits() {
        return bytes * Byte.SIZE;
    }

    /**
     * Whether to keep accesses in runs. The two descriptions of the X60 disagree on that. Ours
     * gives it one pipe for memory, and runs cost it up to 5%. LLVM's gives it two and writes back
     * in order, and runs save it up to 25%.
     */
    public boolean prefersRuns() {
        return asm.parameter("runs", asm.core().name().equals("X60") ? 1 : 0, 0, 1) == 1;
    }

    public Region region() {
        return prefersRuns() ? asm.scheduled().inRuns(true) : asm.scheduled().spaced();
    }

    public void load(XReg rd, XReg base, int offset) {
        asm.emit(bytes == Long.BYTES ? Op.LD : Op.LW, rd, new Imm(offset), base);
    }

    public void store(XReg value, XReg base, int offset) {
        asm.storeLow(bytes, value, base, offset);
    }

    public void shiftRight(XReg rd, XReg rs, int amount) {
        asm.emit(bytes == Long.BYTES ? Op.SRLI : Op.SRLIW, rd, rs, new Imm(amount));
    }

    /** Without Zbb it takes one of the region's registers. */
    public void rotateRight(Region code, XReg rd, XReg rs, int amount) {
        rotateRight(rd, rs, amount, code.x("low"));
    }

    /** Without Zbb it overwrites {@code low}. */
    public void rotateRight(XReg rd, XReg rs, int amount, XReg low) {
        if (asm.has(Extension.ZBB)) {
            asm.emit(bytes == Long.BYTES ? Op.RORI : Op.RORIW, rd, rs, new Imm(amount));
            return;
        }

        shiftRight(low, rs, amount);
        asm.slli(rd, rs, bits() - amount);
        asm.or(rd, rd, low);
    }
}
