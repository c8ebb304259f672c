package org.riscv.intrinsics.kernel.chacha20;

import static org.riscv.intrinsics.kernel.chacha20.ChaCha20.BLOCK_BYTES;
import static org.riscv.intrinsics.kernel.chacha20.ChaCha20.WORDS;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * {@link ChaCha20} a block at a time in integer registers. The key stream never reaches memory: it
 * is XORed with the data by words, or by bytes where the CPU needs an alignment that the data
 * lacks.
 */
public final class ScalarChaCha20 extends ConstantTimeKernel {
    public ScalarChaCha20() {
        super("chacha20-scalar", Contract.CHACHA20_XOR);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg state = asm.argument("state");
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        XReg length = asm.argument("length");
        XReg counter = asm.pool().x("counter");
        ScalarBlock block = new ScalarBlock(asm, state, counter);
        Label advance = asm.label("advance");
        Label done = asm.label("done");

        asm.beqz(length, done);
        asm.lw(counter, state, ChaCha20.COUNTER_WORD * Integer.BYTES);
        block.start(0);
        Label nextBlock = asm.here("next_block");
        block.rounds();
        if (!asm.cpu().fastMisaligned()) {
            Label aligned = asm.label("aligned");
            XReg misalignment = asm.pool().x("misalignment");
            asm.or(misalignment, in, out);
            asm.andi(misalignment, misalignment, Integer.BYTES - 1);
            asm.beqz(misalignment, aligned);
            asm.pool().free(misalignment);
            block.finish(0);
            xorBytes(asm, block, in, out);
            block.start(1);
            asm.j(advance);
            asm.bind(aligned);
        }
        xorWordsAndRestart(asm, block, in, out);
        asm.bind(advance);
        asm.addi(length, length, -BLOCK_BYTES);
        asm.addi(in, in, BLOCK_BYTES);
        asm.addi(out, out, BLOCK_BYTES);
        asm.addiw(counter, counter, 1);
        asm.bnez(length, nextBlock);
        asm.bind(done);
    }

    /** Each word of the state is loaded once, both to finish this block and to start the next. */
    private static void xorWordsAndRestart(
            KernelAssembler asm, ScalarBlock block, XReg in, XReg out) {
        XReg[] initial = asm.pool().xs("initial", 2);
        XReg[] data = asm.pool().xs("data", 2);
        block.loadInitial(initial[0], 0, 0);
        asm.lw(data[0], in, 0);
        for (int i = 0; i < WORDS; i++) {
            int now = i % 2;
            int next = 1 - now;
            boolean more = i + 1 < WORDS;
            XReg word = block.word(i);
            if (more) {
                block.loadInitial(initial[next], i + 1, 0);
            }
            asm.addw(word, word, initial[now]);
            if (more) {
                asm.lw(data[next], in, (i + 1) * Integer.BYTES);
            }
            asm.xor(data[now], data[now], word);
            asm.addiw(word, initial[now], i == ChaCha20.COUNTER_WORD ? 1 : 0);
            asm.sw(data[now], out, i * Integer.BYTES);
        }
        asm.pool().free(initial);
        asm.pool().free(data);
    }

    private static void xorBytes(KernelAssembler asm, ScalarBlock block, XReg in, XReg out) {
        XReg[] data = asm.pool().xs("data", Integer.BYTES);
        int lead = data.length - 1;
        for (int i = 0; i < lead; i++) {
            asm.lbu(data[i], in, i);
        }
        for (int i = 0; i < BLOCK_BYTES; i++) {
            XReg word = block.word(i / Integer.BYTES);
            XReg current = data[i % data.length];
            asm.xor(current, current, word);
            if (i + lead < BLOCK_BYTES) {
                asm.lbu(data[(i + lead) % data.length], in, i + lead);
            }
            if ((i + 1) % Integer.BYTES != 0) {
                asm.srli(word, word, Byte.SIZE);
            }
            asm.sb(current, out, i);
        }
        asm.pool().free(data);
    }
}
