package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * {@link ChaChaRounds}'s key stream, a block at a time in integer registers. Early in a message it
 * makes one block, since the rest may never be used. Later it makes several, to spread the cost of
 * a call: see {@link Pace}.
 */
public final class ScalarKeyStream extends ConstantTimeKernel {
    public ScalarKeyStream() {
        super("chacha20-stream-scalar", ChaCha20.KEY_STREAM);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        int blocks = asm.parameter("blocks", 8, 2, 4, 16);
        XReg state = asm.argument("state");
        XReg keyStream = asm.argument("keyStream");
        XReg counter = asm.pool().x("counter");
        XReg made = asm.pool().x("made");
        XReg end = asm.pool().x("end");
        Label sized = asm.label("sized");

        asm.lwu(counter, state, ChaChaRounds.COUNTER_WORD * Integer.BYTES);
        asm.li(made, ChaChaRounds.BLOCK_BYTES);
        Pace.unlessLongMessage(asm, counter, blocks, sized);
        asm.li(made, (long) blocks * ChaChaRounds.BLOCK_BYTES);
        asm.bind(sized);
        asm.add(end, keyStream, made);

        Label nextBlock = asm.here("next_block");
        Batch.SINGLE.emit(asm, state, counter, keyStream);
        asm.addi(keyStream, keyStream, ChaChaRounds.BLOCK_BYTES);
        asm.addiw(counter, counter, 1);
        asm.bne(keyStream, end, nextBlock);
        asm.result(made);
    }
}
