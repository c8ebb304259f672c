package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * {@link ChaChaRounds} a block at a time in integer registers. The key stream never reaches memory:
 * it is XORed with the data by words, or by bytes where the CPU needs an alignment that the data
 * lacks.
 */
public final class ScalarChaCha20 extends ChaChaKernel {
    public ScalarChaCha20() {
        super("chacha20-scalar", ChaCha20.XOR);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        InitialState state = new InitialState(asm);
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        XReg length = asm.argument("length");
        ScalarBlock block = new ScalarBlock(state);
        Label advance = asm.label("advance");
        Label done = asm.label("done");

        asm.beqz(length, done);
        asm.lw(state.counter(), state.address(), InitialState.COUNTER_OFFSET);
        Label nextBlock = asm.here("next_block");
        block.compute();
        if (!asm.cpu().fastMisaligned()) {
            Label aligned = asm.label("aligned");
            XReg misalignment = asm.pool().x("misalignment");
            asm.or(misalignment, in, out);
            asm.andi(misalignment, misalignment, Integer.BYTES - 1);
            asm.beqz(misalignment, aligned);
            asm.pool().free(misalignment);
            xorInput(asm, block.words(), in, 1);
            storeBytes(asm, block.words(), out);
            asm.j(advance);
            asm.bind(aligned);
        }
        xorInput(asm, block.words(), in, Integer.BYTES);
        block.store(out, 0);
        asm.bind(advance);
        asm.addi(length, length, -BLOCK_BYTES);
        asm.addi(in, in, BLOCK_BYTES);
        asm.addi(out, out, BLOCK_BYTES);
        asm.addiw(state.counter(), state.counter(), 1);
        asm.bnez(length, nextBlock);
        asm.bind(done);
    }

    /**
     * XORs the input into the block, {@code width} bytes at a time. Loads run ahead of their use.
     */
    private static void xorInput(KernelAssembler asm, XReg[] block, XReg in, int width) {
        XReg[] data = asm.pool().xs("data", 5);
        int pieces = BLOCK_BYTES / width;
        for (int time = 0; time < pieces + data.length - 1; time++) {
            if (time < pieces && width == 1) {
                asm.lbu(data[time % data.length], in, time);
            } else if (time < pieces) {
                asm.lw(data[time % data.length], in, time * width);
            }
            int toShift = time - (data.length - 2);
            int shift = toShift * width % Integer.BYTES * Byte.SIZE;
            if (shift > 0) {
                asm.slli(data[toShift % data.length], data[toShift % data.length], shift);
            }
            int toXor = toShift - 1;
            if (toXor >= 0) {
                XReg word = block[toXor * width / Integer.BYTES];
                asm.xor(word, word, data[toXor % data.length]);
            }
        }
        asm.pool().free(data);
    }

    private static void storeBytes(KernelAssembler asm, XReg[] block, XReg out) {
        for (int place = 0; place < Integer.BYTES; place++) {
            for (int i = 0; i < WORDS; i++) {
                asm.sb(block[i], out, i * Integer.BYTES + place);
            }
            for (int i = 0; i < WORDS && place + 1 < Integer.BYTES; i++) {
                asm.srli(block[i], block[i], Byte.SIZE);
            }
        }
    }
}
