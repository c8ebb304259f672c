package org.riscv.intrinsics.algorithm.chacha20.patch;

import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.binding.Addition;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.kernel.Argument;

import java.util.function.Supplier;

/** What gives a patched JDK the kernel that makes key stream and XORs it in one pass. */
public final class ChaCha20Addition implements Supplier<Addition> {
    private static final String METHOD =
            "void implChaCha20Xor(int[] state, byte[] in, int inOff, byte[] out, int outOff, int"
                    + " len)";

    @Override
    public Addition get() {
        Intrinsic block = new ChaCha20().intrinsics().getFirst();
        Binding binding =
                new Binding(ChaCha20.XOR, new JdkMethod(ChaCha20.LOOP.className(), METHOD))
                        .pass(ChaCha20.STATE, Source.array("state"))
                        .pass(ChaCha20.IN, Source.range("in", "inOff"))
                        .pass(ChaCha20.OUT, Source.range("out", "outOff"))
                        .pass(Argument.LENGTH, Source.parameter("len"))
                        .through(Stub.like(ChaCha20.XOR, "chacha20Xor"))
                        .checkedByCallers()
                        .cutByCallers();
        return new Addition(
                new Intrinsic("_chacha20Xor", block.group(), block.flag(), binding),
                block,
                ChaCha20.LOOP,
                "chaCha20TransformInOnePass",
                members());
    }

    private static String members() {
        return
"""
// Takes whole buffers' worth in one pass. The rest is for chaCha20Transform, and so are a counter
// that runs out, a bad range, and output that is ahead of its own input.
private void chaCha20TransformInOnePass(byte[] in, int inOff, int len, byte[] out, int outOff)
        throws KeyException {
    int done = keyStrLimit - keyStrOffset;
    int end = done + ((len - done) & -KS_MAX_LEN);
    if (len < KS_MAX_LEN || end <= done || (done | inOff | outOff) < 0
            || len > in.length - inOff || len > out.length - outOff
            || (in == out && outOff > inOff && outOff - inOff < len)
            || counter + (end - done) / KS_BLK_SIZE > finalCounterValue) {
        chaCha20Transform(in, inOff, len, out, outOff);
        return;
    }
    chaCha20Transform(in, inOff, done, out, outOff);
    int[] state = startState;
    while (done < end) {
        int step = Math.min(end - done, %1$d);
        state[%2$d] = (int) counter;
        implChaCha20Xor(state, in, inOff + done, out, outOff + done, step);
        counter += step / KS_BLK_SIZE;
        done += step;
    }
    chaCha20Transform(in, inOff + end, len - end, out, outOff + end);
}

// The length is of whole blocks, and the buffer of key stream is spent.
@IntrinsicCandidate
private %3$s {
    for (int done = 0; done < len; ) {
        int step = Math.min(len - done, implChaCha20Block(state, keyStream));
        xor(keyStream, 0, in, inOff + done, out, outOff + done, step);
        state[%2$d] += step / KS_BLK_SIZE;
        done += step;
    }
}\
"""
                .formatted(Chunks.BYTES, ChaCha20.COUNTER_WORD, METHOD);
    }
}
