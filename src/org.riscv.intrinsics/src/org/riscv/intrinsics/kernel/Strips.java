package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/**
 * A loop over a count above 0, as many elements at a time as the vector unit takes. It is right at
 * any VLEN.
 */
public final class Strips implements AutoCloseable {
    private final KernelAssembler asm;
    private final XReg count;
    private final XReg length;
    private final XReg bytes;
    private final Label again;

    public Strips(KernelAssembler asm, XReg count, VType type) {
        this.asm = asm;
        this.count = count;
        length = asm.pool().x("vl");
        bytes = asm.pool().x("bytes");
        again = asm.here("next_strip");
        asm.vsetvli(length, count, type);
        asm.sub(count, count, length);
        asm.declareRightAtAnyVlen();
    }

    /** The elements of this strip. */
    public XReg length() {
        return length;
    }

    /** Moves pointers by so many bytes an element: 3, or plus or minus a power of two. */
    public void advance(int each, XReg... pointers) {
        asm.slli(
                bytes,
                length,
                Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.abs(each))));
        if (each == 3) {
            asm.add(bytes, bytes, length);
        }
        for (XReg pointer : pointers) {
            asm.emit(each < 0 ? Op.SUB : Op.ADD, pointer, pointer, bytes);
        }
    }

    @Override
    public void close() {
        asm.bnez(count, again);
        asm.pool().free(length, bytes);
    }
}
