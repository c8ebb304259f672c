package org.riscv.intrinsics.kernel;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/**
 * Blocks of 16 bytes in a vector register group. The vector crypto instructions work on 32-bit
 * elements, but data has any alignment, so it is loaded and stored as bytes.
 *
 * @param bytes how many there is room for
 * @param length how many bytes are loaded and stored, or null for all
 */
public record VectorBlocks(KernelAssembler asm, Lmul lmul, int bytes, @Nullable XReg length) {
    public static final int BLOCK_BYTES = 16;
    public static final int BLOCK_WORDS = 4;

    /** One block. */
    public static VectorBlocks one(KernelAssembler asm) {
        return new VectorBlocks(asm, Lmul.M1, BLOCK_BYTES, null);
    }

    /** As many blocks as fill a group; in a fallback, which can't know how many that is, one. */
    public static VectorBlocks whole(KernelAssembler asm, Lmul lmul) {
        return asm.isFallback()
                ? one(asm)
                : new VectorBlocks(asm, lmul, asm.cpu().vlenb() * lmul.registers(), null);
    }

    /** A group of which only the first {@code length} bytes are loaded and stored. */
    public static VectorBlocks partial(KernelAssembler asm, Lmul lmul, XReg length) {
        return new VectorBlocks(asm, lmul, asm.cpu().vlenb() * lmul.registers(), length);
    }

    /** How many blocks there is room for. */
    public int count() {
        return bytes / BLOCK_BYTES;
    }

    public boolean isPartial() {
        return length != null;
    }

    /** Has the instructions that follow work on these blocks, as 32-bit elements. */
    public void select() {
        select(Sew.E32);
    }

    public void select(Sew width) {
        asm.setVl(bytes * Byte.SIZE / width.bits(), VType.of(width, lmul).keepingMaskedOff());
    }

    /** Loads from any address. If the blocks were selected, they still are. */
    public void load(VReg group, XReg address) {
        if (fillsGroup()) {
            asm.vlr(lmul, group, address);
        } else {
            selectBytes();
            asm.vle8(group, address);
            select();
        }
    }

    /** Stores to any address. If the blocks were selected, they still are. */
    public void store(VReg group, XReg address) {
        if (fillsGroup()) {
            asm.vsr(lmul, group, address);
        } else {
            selectBytes();
            asm.vse8(group, address);
            select();
        }
    }

    /** Whole-register accesses ignore the vector type, which saves changing it twice. */
    private boolean fillsGroup() {
        return length == null && !asm.isFallback() && bytes == asm.cpu().vlenb() * lmul.registers();
    }

    private void selectBytes() {
        if (length == null) {
            select(Sew.E8);
        } else {
            asm.vsetvli(XReg.ZERO, length, VType.of(Sew.E8, lmul));
        }
    }
}
