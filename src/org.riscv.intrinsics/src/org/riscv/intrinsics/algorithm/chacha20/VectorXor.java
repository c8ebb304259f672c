package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** XORs a register group of bytes at a time. Bytes need no alignment. */
public final class VectorXor extends ConstantTimeKernel {
    public VectorXor() {
        super("xor-v", ChaCha20.XOR_BYTES, Extension.V);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        asm.declareRightAtAnyVlen();
        // An instruction costs as much as its group is large, however few bytes it handles.
        Lmul lmul = Lmul.of(asm.parameter("lmul", 4, 1, 2, 8));
        xor(asm, lmul, asm.argument("keyStream"), asm.argument("length"));
    }

    /** Counts {@code length} down to 0, and advances the key stream, in and out by as much. */
    static void xor(KernelAssembler asm, Lmul lmul, XReg keyStream, XReg length) {
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        try (var scope = asm.pool().scope()) {
            XReg step = asm.pool().x("step");
            VReg data = asm.pool().v("data", lmul);
            VReg key = asm.pool().v("key", lmul);
            Label loop = asm.here("xor");
            try (var region = asm.scheduled(VType.of(Sew.E8, lmul))) {
                asm.vsetvli(step, length, VType.of(Sew.E8, lmul));
                asm.vle8(data, in);
                asm.vle8(key, keyStream);
                asm.vxor(data, data, key);
                asm.vse8(data, out);
                asm.sub(length, length, step);
                asm.add(in, in, step);
                asm.add(keyStream, keyStream, step);
                asm.add(out, out, step);
            }
            asm.bnez(length, loop);
        }
    }
}
