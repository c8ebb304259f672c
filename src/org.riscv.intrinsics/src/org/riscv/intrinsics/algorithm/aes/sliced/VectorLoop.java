package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.VectorCipher.BATCH_TYPE;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

/**
 * The batches of {@link VectorCipher}. Each is moved as bytes, in one group of eight registers, so
 * that neither its length nor its alignment needs code of its own.
 */
final class VectorLoop extends BatchLoop {
    private final VectorKeys keys = new VectorKeys(message, asm.pool().x("rounds"));
    private final VectorCipher cipher = new VectorCipher(keys);
    private final XReg address = asm.pool().x("address");

    VectorLoop(Message message) {
        super(message, message.asm.cpu().vlmax(BATCH_TYPE));
    }

    @Override
    void beginBatch() {
        asm.vsetvli(ZERO, bytes, BATCH_TYPE);
    }

    @Override
    void runCipher() {
        if (counts) {
            asm.addi(address, SP, buffer);
            asm.vl8r(cipher.input, address);
        } else {
            asm.vle8(cipher.input, message.in);
        }
        cipher.run(message.length);
        beginBatch();
    }

    @Override
    void storeBuffer() {
        storeInBuffer(cipher.state);
    }

    @Override
    void xorInput() {
        asm.vle8(cipher.input, message.in);
        asm.vxor(cipher.state, cipher.state, cipher.input);
    }

    @Override
    void xorChain() {
        VReg previous = cipher.spare;
        VReg last = cipher.input;
        asm.add(address, message.in, bytes);
        asm.addi(address, address, -BLOCK);
        asm.setVl(BLOCK, VectorCipher.PLANE_TYPE);
        asm.vle8(previous, message.chain());
        asm.vle8(last, address);
        asm.vse8(last, message.chain());
        beginBatch();
        asm.vle8(cipher.input, message.in);
        asm.vslideup(previous, cipher.input, BLOCK);
        asm.vxor(cipher.state, cipher.state, previous);
    }

    @Override
    void storeOutput() {
        asm.vse8(cipher.state, message.out);
    }

    @Override
    void wipe() {
        VReg zeros = cipher.spare;
        asm.vsetvli(address, ZERO, BATCH_TYPE);
        asm.vmv(zeros, 0);
        if (counts) {
            storeInBuffer(zeros);
        }
        keys.wipe(zeros);
    }

    private void storeInBuffer(VReg group) {
        asm.addi(address, SP, buffer);
        asm.vs8r(group, address);
    }
}
