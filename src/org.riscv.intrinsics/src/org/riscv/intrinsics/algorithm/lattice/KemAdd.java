package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

import java.util.List;

/** The sum of two or three polynomials, with q added for each but the first. */
final class KemAdd extends Pointwise {
    private final List<Argument> addends;

    KemAdd(String name, Contract contract, boolean inVectors) {
        super(name, contract, Ring.KEM, inVectors);
        addends = contract.arguments().subList(2, contract.arguments().size());
    }

    @Override
    protected void vector(KernelAssembler asm) {
        XReg raise = asm.constant("raise", (long) addends.size() * ring.q());
        try (Strips strips = strips(asm)) {
            VReg sum = load(asm, "a");
            asm.vadd(sum, sum, raise);
            for (Argument addend : addends) {
                asm.vadd(sum, sum, load(asm, addend.name()));
            }
            ring.store(asm, sum, asm.argument("result"));
            strips.advance(ring.bytes(), buffers(asm));
        }
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg raise = asm.constant("raise", (long) addends.size() * ring.q());
        try (Region code = turns(asm)) {
            XReg[] sums = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i++) {
                sums[i] = load(asm, code, "a", i);
                asm.add(sums[i], sums[i], raise);
                for (Argument addend : addends) {
                    asm.add(sums[i], sums[i], load(asm, code, addend.name(), i));
                }
            }
            finish(asm, "result", sums);
        }
    }
}
