package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Each lane hashes every so many elements, and at the end is weighed by its place. */
final class VectorHash extends Kernel {
    private static final VType LANES = VType.of(Sew.E32, Lmul.M4);

    private final Loop loop;

    VectorHash(Loop loop) {
        super(loop.kernelName("v"), loop, Extension.V);
        this.loop = loop;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Label rest = asm.label("few");
        try (var scope = asm.pool().scope()) {
            int lanes = asm.cpu().vlmax(LANES);
            XReg count = asm.constant("count", lanes);
            asm.blt(asm.argument("length"), count, rest);
            asm.branchIfOtherVlen(rest);
            asm.vsetvli(XReg.ZERO, count, LANES);
            inLanes(asm, lanes, count);
        }
        asm.bind(rest);
        ScalarHash.finish(asm, loop);
    }

    private void inLanes(KernelAssembler asm, int lanes, XReg count) {
        XReg hash = asm.argument("hash");
        XReg data = asm.argument("data");
        XReg left = asm.argument("length");
        XReg factor = asm.constant("factor", ScalarHash.power(lanes));
        VReg sums = asm.pool().v("sums", Lmul.M4);
        VReg values = asm.pool().v("values", Lmul.M4);
        VReg narrow = asm.pool().v("narrow", Lmul.M2);
        asm.vmv(sums, 0);
        Label next = asm.here("lanes");
        try (var region = asm.scheduled(LANES)) {
            loop.loadElements(asm, loop == Loop.HASH_INTS ? values : narrow, data);
            asm.mulw(hash, hash, factor);
            asm.addi(data, data, lanes * loop.elementBytes());
            asm.sub(left, left, count);
            if (loop == Loop.HASH_BYTES) {
                asm.vsext(Integer.BYTES, values, narrow);
            } else if (loop != Loop.HASH_INTS) {
                asm.vzext(Integer.BYTES / loop.elementBytes(), values, narrow);
            }
            asm.vmadd(sums, factor, values);
        }
        asm.bge(left, count, next);
        int[] weights = new int[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            weights[lane] = ScalarHash.power(lanes - 1 - lane);
        }
        asm.la(factor, Table.ofInts("powers_of_31", weights));
        asm.vle32(values, factor);
        asm.vmvSx(narrow, hash);
        asm.vmul(sums, sums, values);
        asm.vredsum(narrow, sums, narrow);
        asm.vmvXs(hash, narrow);
    }
}
