package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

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
            xorInput(asm, block.words, in, 1);
            storeBytes(asm, block.words, out);
            asm.j(advance);
            asm.bind(aligned);
        }
        xorInput(asm, block.words, in, Integer.BYTES);
        block.store(out, 0);
        asm.bind(advance);
        asm.addi(length, length, -BLOCK_BYTES);
        asm.addi(in, in, BLOCK_BYTES);
        asm.addi(out, out, BLOCK_BYTES);
        asm.addiw(state.counter(), state.counter(), 1);
        asm.bnez(length, nextBlock);
        asm.bind(done);
    }

    /** XORs the input into the block, {@code width} bytes at a time. */
    private static void xorInput(KernelAssembler asm, XReg[] block, XReg in, int width) {
        try (Region code = asm.scheduled()) {
            for (int at = 0; at < BLOCK_BYTES; at += width) {
                XReg data = code.x("data");
                XReg word = block[at / Integer.BYTES];
                asm.emit(width == 1 ? Op.LBU : Op.LW, data, new Imm(at), in);
                if (at % Integer.BYTES > 0) {
                    asm.slli(data, data, at % Integer.BYTES * Byte.SIZE);
                }
                asm.xor(word, word, data);
            }
        }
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
