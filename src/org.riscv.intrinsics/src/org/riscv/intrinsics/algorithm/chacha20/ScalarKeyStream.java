package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * {@link ChaChaRounds}'s key stream, a block at a time in integer registers. Early in a message it
 * makes one block, since the rest may never be used. Later it makes several, to spread the cost of
 * a call: see {@link InitialState#unlessLongMessage}.
 */
public final class ScalarKeyStream extends ChaChaKernel {
    public ScalarKeyStream() {
        super("chacha20-stream-scalar", ChaCha20.KEY_STREAM);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        int blocks = asm.parameter("blocks", 8, 2, 4, 16);
        InitialState state = new InitialState(asm);
        XReg keyStream = asm.argument("keyStream");
        Label sized = asm.label("sized");

        asm.lwu(state.counter(), state.address(), InitialState.COUNTER_OFFSET);
        XReg made = asm.constant("made", ChaChaRounds.BLOCK_BYTES);
        XReg end = asm.pool().x("end");
        state.unlessLongMessage(blocks, sized);
        asm.li(made, (long) blocks * ChaChaRounds.BLOCK_BYTES);
        asm.bind(sized);
        asm.add(end, keyStream, made);

        Label nextBlock = asm.here("next_block");
        Batch.SINGLE.emit(state, keyStream, Integer.BYTES);
        asm.addi(keyStream, keyStream, ChaChaRounds.BLOCK_BYTES);
        asm.addiw(state.counter(), state.counter(), 1);
        asm.bne(keyStream, end, nextBlock);
        asm.result(made);
    }
}
