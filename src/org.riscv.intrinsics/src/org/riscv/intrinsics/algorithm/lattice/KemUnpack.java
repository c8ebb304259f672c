package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;
import org.riscv.intrinsics.kernel.Unrolled;

/** Three bytes make two coefficients of 12 bits. */
final class KemUnpack extends Pointwise {
    KemUnpack(boolean inVectors) {
        super("mlkem-unpack", MlKem.UNPACK, Ring.KEM, inVectors);
    }

    private static XReg begin(KernelAssembler asm) {
        XReg pairs = asm.argument("count");
        asm.add(asm.argument("packed"), asm.argument("packed"), asm.argument("index"));
        asm.pool().free(asm.argument("index"));
        asm.srli(pairs, pairs, 1);
        return pairs;
    }

    @Override
    protected void vector(KernelAssembler asm) {
        XReg pairs = begin(asm);
        XReg sixteen = asm.constant("sixteen", 16);
        VReg[] bytes = asm.pool().vs("bytes", 4, Lmul.M2);
        VReg nibbles = asm.pool().v("nibbles", Lmul.M2);
        Label done = asm.label("done");
        asm.beqz(pairs, done);
        try (Strips strips = new Strips(asm, pairs, VType.of(Sew.E8, Lmul.M2))) {
            asm.vlseg3e8(bytes[0], asm.argument("packed"));
            asm.vsrl(nibbles, bytes[1], 4);
            asm.vsrl(bytes[3], bytes[2], 4);
            asm.vand(bytes[1], bytes[1], 15);
            asm.vmadd(bytes[2], sixteen, nibbles);
            asm.vsseg(4, Sew.E8, bytes[0], asm.argument("unpacked"));
            strips.advance(3, asm.argument("packed"));
            strips.advance(4, asm.argument("unpacked"));
        }
        asm.bind(done);
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg from = asm.argument("packed");
        XReg to = asm.argument("unpacked");
        for (Unrolled loop = new Unrolled(asm, begin(asm), UNROLL / 2, 1); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] values = new XReg[2 * loop.width()];
                for (int i = 0; i < loop.width(); i++) {
                    XReg even = code.x("even");
                    XReg shared = code.x("shared");
                    XReg odd = code.x("odd");
                    XReg upper = code.x("upper");
                    asm.lbu(even, from, 3 * i);
                    asm.lbu(shared, from, 3 * i + 1);
                    asm.lbu(odd, from, 3 * i + 2);
                    asm.srli(upper, shared, 4);
                    asm.andi(shared, shared, 15);
                    asm.slli(shared, shared, Byte.SIZE);
                    asm.or(even, even, shared);
                    asm.slli(odd, odd, 4);
                    asm.or(odd, odd, upper);
                    values[2 * i] = even;
                    values[2 * i + 1] = odd;
                }
                for (int i = 0; i < values.length; i++) {
                    ring.store(asm, values[i], to, i);
                }
                asm.addi(from, from, 3 * loop.width());
                asm.addi(to, to, 4 * loop.width());
            }
        }
    }
}
