package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

import java.util.Set;

/** GHASH with Zvkg: long input in the lanes of a {@link ZvkgHash}, and the rest block by block. */
public final class ZvkgGhash extends GhashKernel {
    public ZvkgGhash() {
        super("ghash-zvkg", Extension.V, Extension.ZVKG);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZVBB);
    }

    /** The same code, a block at a time. */
    @Override
    protected Kernel fallback(Cpu cpu) {
        return this;
    }

    @Override
    void hashBlocks(KernelAssembler asm) {
        VectorBlocks lanes = VectorBlocks.whole(asm, Lmul.of(asm.parameter("lmul", 4, 1, 2)));
        VectorBlocks block = VectorBlocks.one(asm);
        XReg length = asm.argument("length");
        XReg stride = asm.pool().x("stride");
        VReg blocks = asm.pool().v("blocks", lanes.lmul());
        ZvkgHash hash = new ZvkgHash(asm, lanes, asm.pool().v("spare", lanes.lmul()));
        Label done = asm.label("hashed");

        if (!asm.isFallback()) {
            Label load = asm.label("load");
            Label rest = asm.label("rest");
            asm.li(stride, (long) asm.parameter("leastPasses", 4, 2, 8) * lanes.bytes());
            asm.bltu(length, stride, rest);
            hash.spread();
            asm.li(stride, lanes.bytes());
            asm.j(load);
            Label pass = asm.here("pass");
            hash.absorbInLanes(blocks);
            asm.bind(load);
            take(asm, lanes, blocks, stride);
            asm.bgeu(length, stride, pass);
            hash.gather(blocks);
            asm.beqz(length, done);
            asm.bind(rest);
        }
        block.select();
        asm.li(stride, BLOCK_BYTES);
        Label single = asm.here("block");
        take(asm, block, blocks, stride);
        hash.absorb(blocks);
        asm.bnez(length, single);
        asm.bind(done);
        hash.store();
    }

    private static void take(KernelAssembler asm, VectorBlocks blocks, VReg group, XReg bytes) {
        XReg data = asm.argument("data");
        XReg length = asm.argument("length");
        blocks.load(group, data);
        asm.add(data, data, bytes);
        asm.sub(length, length, bytes);
    }
}
