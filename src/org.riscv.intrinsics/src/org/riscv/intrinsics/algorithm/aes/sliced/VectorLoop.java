package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.VectorCipher.BATCH_TYPE;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * The batches of {@link VectorCipher}. Each is moved as bytes, in one group of eight registers, so
 * that neither its length nor its alignment needs code of its own.
 */
final class VectorLoop extends BatchLoop {
    private final VectorKeys keys;
    private final VectorCipher cipher;
    private final XReg address;

    private VectorLoop(KernelAssembler asm, Message message, Skew skew) {
        super(asm, message, asm.cpu().vlmax(BATCH_TYPE));
        keys = new VectorKeys(asm, skew);
        keys.slice(message.keys());
        cipher = new VectorCipher(asm, keys);
        address = asm.pool().x("address");
    }

    static void emit(KernelAssembler asm, Message message, Skew skew) {
        new VectorLoop(asm, message, skew).emitBatches();
    }

    @Override
    void beginBatch() {
        asm.vsetvli(ZERO, bytes, BATCH_TYPE);
    }

    @Override
    void loadInput() {
        asm.vle8(cipher.input(), message.in());
    }

    @Override
    void loadBuffer() {
        asm.addi(address, SP, buffer);
        asm.vl8r(cipher.input(), address);
    }

    @Override
    void runCipher() {
        cipher.run(message.length());
        beginBatch();
    }

    @Override
    void storeBuffer() {
        storeInBuffer(cipher.output());
    }

    @Override
    void xorInput() {
        loadInput();
        asm.vxor(cipher.output(), cipher.output(), cipher.input());
    }

    @Override
    void xorChain() {
        VReg previous = cipher.spare();
        VReg last = cipher.input();
        asm.add(address, message.in(), bytes);
        asm.addi(address, address, -BLOCK);
        asm.setVl(BLOCK, VType.of(Sew.E8, Lmul.M1));
        asm.vle8(previous, message.chain());
        asm.vle8(last, address);
        asm.vse8(last, message.chain());
        beginBatch();
        loadInput();
        asm.vslideup(previous, cipher.input(), BLOCK);
        asm.vxor(cipher.output(), cipher.output(), previous);
    }

    @Override
    void storeOutput() {
        asm.vse8(cipher.output(), message.out());
    }

    @Override
    void wipe() {
        VReg zeros = cipher.spare();
        asm.vsetvli(address, ZERO, BATCH_TYPE);
        asm.vmv(zeros, 0);
        if (message.mode() == AesMode.CTR) {
            storeInBuffer(zeros);
        }
        keys.wipe(zeros);
    }

    private void storeInBuffer(VReg group) {
        asm.addi(address, SP, buffer);
        asm.vs8r(group, address);
    }
}
