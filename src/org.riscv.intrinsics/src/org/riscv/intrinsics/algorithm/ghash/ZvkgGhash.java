package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** GHASH with Zvkg: long input in the lanes of a {@link ZvkgHash}, and the rest block by block. */
final class ZvkgGhash extends GhashLoop {
    private final Lmul lmul = Lmul.of(asm.parameter("lmul", 4, 1, 2));
    private final VectorBlocks lanes = VectorBlocks.whole(asm, lmul);
    private final XReg stride = asm.pool().x("stride");
    private final VReg blocks = asm.pool().v("blocks", lanes.lmul());

    ZvkgGhash(KernelAssembler asm) {
        super(asm);
    }

    void emit() {
        VectorBlocks block = VectorBlocks.one(asm);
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
            take(lanes);
            asm.bgeu(length, stride, pass);
            hash.gather(blocks);
            asm.beqz(length, done);
            asm.bind(rest);
        }
        block.select();
        asm.li(stride, BLOCK_BYTES);
        Label single = asm.here("block");
        take(block);
        hash.absorb(blocks);
        asm.bnez(length, single);
        asm.bind(done);
        hash.store();
    }

    private void take(VectorBlocks selected) {
        selected.load(blocks, data);
        asm.add(data, data, stride);
        asm.sub(length, length, stride);
    }
}
