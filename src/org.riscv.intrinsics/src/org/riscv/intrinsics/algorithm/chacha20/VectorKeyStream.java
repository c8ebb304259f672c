package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/**
 * {@link ChaChaRounds}'s key stream, in {@link Batch}es.
 *
 * <p>Block 0 is often only Poly1305's key, and a short message ends soon after it. So the first
 * blocks are made singly and later ones a batch at a time. With narrow vectors, a long message (see
 * {@link InitialState#unlessLongMessage}) gets the further batches that fill the buffer.
 */
public final class VectorKeyStream extends ChaChaKernel {
    private static final int BUFFER_BLOCKS = 16;

    public VectorKeyStream() {
        super("chacha20-stream-v", ChaCha20.KEY_STREAM, Extension.V);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        List<Batch> batches = batches(asm.cpu());
        int singleBlocks =
                asm.parameter("singleBlocks", asm.cpu().vlen() == Cpu.MIN_VLEN ? 3 : 1, 1, 2, 3);
        InitialState state = new InitialState(asm);
        XReg keyStream = asm.argument("keyStream");
        XReg counter = state.counter();
        Label single = asm.label("single");
        Label batched = asm.label("batched");
        Label done = asm.label("done");

        asm.lwu(counter, state.address(), InitialState.COUNTER_OFFSET);
        XReg made = asm.constant("made", singleBlocks);
        asm.bgeu(counter, made, batched);
        asm.bind(single);
        Batch.SINGLE.emit(state, keyStream, Integer.BYTES);
        asm.li(made, Batch.SINGLE.bytes());
        asm.j(done);

        asm.bind(batched);
        asm.branchIfOtherVlen(single);
        int bytes = 0;
        for (int i = 0; i < batches.size(); i++) {
            if (i == 1) {
                state.unlessLongMessage(BUFFER_BLOCKS, done);
            }
            if (i > 0) {
                asm.addi(counter, counter, batches.get(i - 1).blocks());
                asm.addi(keyStream, keyStream, batches.get(i - 1).bytes());
            }
            batches.get(i).emit(state, keyStream, Integer.BYTES);
            bytes += batches.get(i).bytes();
            asm.li(made, bytes);
        }
        asm.bind(done);
        asm.result(made);
    }

    /** The batches of one call, which add up to a power of two. */
    private static List<Batch> batches(Cpu cpu) {
        if (cpu.vlen() > Cpu.MIN_VLEN || !cpu.has(Extension.ZBB)) {
            return List.of(Batch.filling(cpu, Lmul.M1, BUFFER_BLOCKS, 0));
        }
        Batch five = new Batch(Lmul.M1, 4, 1);
        return cpu.has(Extension.ZVBB)
                ? List.of(five, new Batch(Lmul.M2, 8, 3))
                : List.of(five, five, new Batch(Lmul.M1, 4, 2));
    }
}
