package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.BLOCK_BYTES;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Scratch;

import java.util.List;

/**
 * {@link ChaChaRounds} with one block to a vector lane.
 *
 * <pre>
 * while length > 0:
 *     write the largest {@link Batch} that is worth its cost to scratch memory
 *     XOR as much data with it as there is
 * wipe the scratch memory
 * </pre>
 *
 * <p>The way through memory turns lanes into consecutive bytes, and lets the XOR work on bytes, so
 * that the data may have any alignment.
 */
public final class VectorChaCha20 extends ChaChaKernel {
    /** Keeps a batch within the scratch memory that a kernel may have. */
    private static final int MAX_LANES = 64;

    public VectorChaCha20() {
        super("chacha20-v", ChaCha20.XOR, Extension.V);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        List<Batch> batches = batches(asm);
        int leastVectorBlocks =
                asm.parameter(
                        "leastVectorBlocks",
                        asm.has(Extension.ZVBB) && asm.cpu().vlen() > Cpu.MIN_VLEN ? 4 : 3,
                        2,
                        3,
                        4,
                        5);
        int bufferBytes = batches.get(0).bytes();
        int buffer = asm.scratch(bufferBytes);
        InitialState state = new InitialState(asm);
        XReg length = asm.argument("length");
        XReg counter = state.counter();
        XReg keyStream = asm.pool().x("keyStream");
        XReg chunk = asm.pool().x("chunk");
        Label single = asm.label("single");
        Label made = asm.label("made");
        Label done = asm.label("done");

        asm.beqz(length, done);
        asm.lw(counter, state.address(), InitialState.COUNTER_OFFSET);
        Label nextBatch = asm.here("next_batch");
        asm.addi(keyStream, XReg.SP, buffer);
        asm.branchIfOtherVlen(single);
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            Label smaller = asm.label("smaller_batch");
            asm.li(chunk, i + 1 < batches.size() ? batch.bytes() : leastVectorBlocks * BLOCK_BYTES);
            asm.blt(length, chunk, smaller);
            batch.emit(state, keyStream, Long.BYTES);
            asm.addiw(counter, counter, batch.blocks());
            asm.li(chunk, batch.bytes());
            asm.j(made);
            asm.bind(smaller);
        }
        asm.bind(single);
        Batch.SINGLE.emit(state, keyStream, Long.BYTES);
        asm.addiw(counter, counter, 1);
        asm.li(chunk, BLOCK_BYTES);

        asm.bind(made);
        Integers.min(asm, chunk, length);
        asm.sub(length, length, chunk);
        VectorXor.xor(
                asm,
                Lmul.of(asm.parameter("xorLmul", asm.has(Extension.ZVBB) ? 8 : 2, 2, 4, 8)),
                keyStream,
                chunk);
        asm.bnez(length, nextBatch);
        Scratch.wipe(asm, buffer, bufferBytes);
        asm.bind(done);
    }

    /**
     * The vector batches, largest first. With Zvbb the rounds need no spare registers, so the state
     * can fill all 32, which frees more issue slots for scalar blocks.
     */
    private static List<Batch> batches(KernelAssembler asm) {
        Cpu cpu = asm.cpu();
        int scalarAtM1 = asm.parameter("scalarBlocksAtM1", 1, 0, 2);
        Batch small = Batch.filling(cpu, Lmul.M1, MAX_LANES, scalarAtM1);
        if (!asm.has(Extension.ZVBB) || small.lanes() == MAX_LANES) {
            return List.of(small);
        }
        int scalarAtM2 =
                asm.parameter("scalarBlocksAtM2", cpu.vlen() == Cpu.MIN_VLEN ? 3 : 4, 2, 3, 4);
        return List.of(Batch.filling(cpu, Lmul.M2, MAX_LANES, scalarAtM2), small);
    }
}
