package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * XORs eight bytes at a time, and the rest singly. Where the CPU needs alignment, single bytes go
 * first until all three addresses have it. They mostly get there together, since all move with the
 * message.
 */
public final class ScalarXor extends ConstantTimeKernel {
    public ScalarXor() {
        super("xor-scalar", ChaCha20.XOR_BYTES);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg length = asm.argument("length");
        XReg least = asm.constant("least", Long.BYTES);
        Label oneByte = asm.label("one_byte");
        Label rest = asm.label("rest");
        Label done = asm.label("done");

        asm.beqz(length, done);
        Label next = asm.here("next");
        asm.blt(length, least, oneByte);
        if (!asm.cpu().fastMisaligned()) {
            XReg misalignment = asm.pool().x("misalignment");
            asm.or(misalignment, asm.argument("in"), asm.argument("out"));
            asm.or(misalignment, misalignment, asm.argument("keyStream"));
            asm.andi(misalignment, misalignment, Long.BYTES - 1);
            asm.bnez(misalignment, oneByte);
        }
        Label words = asm.here("words");
        step(asm, Long.BYTES);
        asm.bge(length, least, words);
        asm.j(rest);

        asm.bind(oneByte);
        step(asm, 1);
        asm.bind(rest);
        asm.bnez(length, next);
        asm.bind(done);
    }

    private static void step(KernelAssembler asm, int bytes) {
        XReg keyStream = asm.argument("keyStream");
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        XReg length = asm.argument("length");
        XReg data = asm.pool().x("data");
        XReg key = asm.pool().x("key");
        asm.loadUnsigned(bytes, data, in, 0);
        asm.loadUnsigned(bytes, key, keyStream, 0);
        asm.addi(in, in, bytes);
        asm.addi(keyStream, keyStream, bytes);
        asm.addi(out, out, bytes);
        asm.addi(length, length, -bytes);
        asm.xor(data, data, key);
        asm.storeLow(bytes, data, out, -bytes);
        asm.pool().free(data, key);
    }
}
