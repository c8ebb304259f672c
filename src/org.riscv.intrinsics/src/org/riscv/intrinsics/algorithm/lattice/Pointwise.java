package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

import java.util.ArrayList;
import java.util.List;

/** A kernel that does the same to each coefficient, in vectors or in integer registers. */
abstract class Pointwise extends ConstantTimeKernel {
    protected static final Lmul LMUL = Lmul.M4;

    /** How many coefficients the scalar form does in a turn of its loop. */
    protected static final int UNROLL = 8;

    protected final Ring ring;

    Pointwise(String name, Contract contract, Ring ring, boolean inVectors) {
        super(
                name + (inVectors ? "-v" : "-scalar"),
                contract,
                inVectors ? new Extension[] {Extension.V} : new Extension[0]);
        this.ring = ring;
    }

    protected abstract void vector(KernelAssembler asm);

    protected abstract void scalar(KernelAssembler asm);

    @Override
    protected final void emit(KernelAssembler asm) {
        if (asm.has(Extension.V)) {
            vector(asm);
        } else {
            scalar(asm);
        }
    }

    protected final Strips strips(KernelAssembler asm) {
        return new Strips(asm, asm.constant("count", Ring.N), VType.of(ring.width(), LMUL));
    }

    protected final VReg load(KernelAssembler asm, String argument) {
        VReg values = asm.pool().v(argument, LMUL);
        ring.load(asm, values, asm.argument(argument));
        return values;
    }

    /** The scalar form's loop. */
    protected final Region turns(KernelAssembler asm) {
        asm.pool().lendToRegions(UNROLL + 5);
        return asm.loop("next", Ring.N / UNROLL, 0);
    }

    protected final XReg load(KernelAssembler asm, Region code, String argument, int index) {
        XReg value = code.x(argument);
        ring.load(asm, value, asm.argument(argument), index);
        return value;
    }

    /** Stores a turn's results, after all its loads, and moves every buffer on. */
    protected final void finish(KernelAssembler asm, String argument, XReg[] results) {
        for (int i = 0; i < results.length; i++) {
            ring.store(asm, results[i], asm.argument(argument), i);
        }
        for (XReg buffer : buffers(asm)) {
            asm.addi(buffer, buffer, results.length * ring.bytes());
        }
    }

    protected final XReg[] buffers(KernelAssembler asm) {
        List<XReg> buffers = new ArrayList<>();
        for (Argument argument : contract().arguments()) {
            if (argument.isBuffer()) {
                buffers.add(asm.argument(argument.name()));
            }
        }
        return buffers.toArray(new XReg[0]);
    }
}
