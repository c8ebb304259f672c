package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Scratch;

/** The batches of {@link MixedCipher}, which the vector unit moves to and from scratch memory. */
final class MixedLoop extends BatchLoop {
    /** Beyond it the scalar blocks add little, and both sets of keys would not fit. */
    private static final int MAX_VLEN = 256;

    private static final VType COPY_TYPE = VType.of(Sew.E8, Lmul.M4);

    private final int batch = MixedCipher.batchBytes(asm.cpu());

    /** A copy of the input, after the block that comes before it in CBC. */
    private final int input = counts ? buffer : asm.scratch(BLOCK + batch) + BLOCK;

    private final int output = message.mode == AesMode.CBC_DECRYPT ? asm.scratch(batch) : input;
    private final MixedCipher cipher;

    MixedLoop(Message message, ScalarKeys keys) {
        super(message, MixedCipher.batchBytes(message.asm.cpu()));
        cipher = new MixedCipher(message, keys, live());
    }

    static boolean suits(Cpu cpu) {
        return cpu.has(Extension.V) && cpu.has(Extension.ZBB) && cpu.vlen() <= MAX_VLEN;
    }

    @Override
    void runCipher() {
        if (!counts) {
            try (var scope = asm.pool().scope()) {
                copy(asm.pointer("from", message.in, 0), null, asm.pointer("to", SP, input));
            }
        }
        cipher.run(input, output);
    }

    /** It is there already. */
    @Override
    void storeBuffer() {}

    @Override
    void xorInput() {
        writeOutput(asm.pointer("other", message.in, 0));
    }

    @Override
    void xorChain() {
        XReg previous = asm.pointer("previous", SP, input - BLOCK);
        XReg last = asm.pool().x("last");
        asm.add(last, previous, bytes);
        asm.setVl(BLOCK, VectorCipher.PLANE_TYPE);
        asm.vle8(cipher.vector.state, message.chain());
        asm.vle8(cipher.vector.input, last);
        asm.vse8(cipher.vector.state, previous);
        asm.vse8(cipher.vector.input, message.chain());
        asm.pool().free(last);
        writeOutput(previous);
    }

    /** The other modes store as they XOR. */
    @Override
    void storeOutput() {
        if (!counts && message.mode != AesMode.CBC_DECRYPT) {
            writeOutput(null);
        }
    }

    private void writeOutput(@Nullable XReg other) {
        try (var scope = asm.pool().scope()) {
            copy(asm.pointer("from", SP, output), other, asm.pointer("to", message.out, 0));
        }
        if (other != null) {
            asm.pool().free(other);
        }
    }

    /** Copies the batch's bytes, XORed with any others. It advances the pointers. */
    private void copy(XReg from, @Nullable XReg other, XReg to) {
        VReg data = cipher.vector.state;
        XReg left = asm.pointer("left", bytes, 0);
        XReg step = asm.pool().x("step");
        Label next = asm.here("copy");
        try (var region = asm.scheduled(COPY_TYPE)) {
            asm.vsetvli(step, left, COPY_TYPE);
            asm.vle8(data, from);
            if (other != null) {
                asm.vle8(cipher.vector.input, other);
                asm.vxor(data, data, cipher.vector.input);
                asm.add(other, other, step);
            }
            asm.vse8(data, to);
            asm.sub(left, left, step);
            asm.add(from, from, step);
            asm.add(to, to, step);
        }
        asm.bnez(left, next);
    }

    @Override
    void wipe() {
        VReg zeros = cipher.vector.spare;
        XReg address = cipher.vector.scalar;
        asm.vsetvli(address, ZERO, VectorCipher.BATCH_TYPE);
        asm.vmv(zeros, 0);
        cipher.wipe(zeros);
        asm.pool().free(zeros);
        int first = counts ? input : input - BLOCK;
        Scratch.wipe(asm, first, output + batch - first);
    }
}
