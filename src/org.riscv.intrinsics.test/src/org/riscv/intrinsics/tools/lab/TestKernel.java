package org.riscv.intrinsics.tools.lab;

import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;
import java.util.function.Consumer;

/** A kernel whose code a test supplies, and a correct one to start from. */
public final class TestKernel extends Kernel {
    private final Consumer<KernelAssembler> body;
    private final boolean constantTime;

    private TestKernel(
            String name,
            Contract contract,
            boolean constantTime,
            Consumer<KernelAssembler> body,
            Extension... needs) {
        super(name, contract, needs);
        this.body = body;
        this.constantTime = constantTime;
    }

    public static TestKernel of(
            Contract contract, Consumer<KernelAssembler> body, Extension... needs) {
        return new TestKernel("test", contract, false, body, needs);
    }

    /**
     * A kernel for {@link Contract#XOR_BYTES} that runs {@code before} and then {@link #xorBytes}.
     */
    public static TestKernel xorAfter(Consumer<KernelAssembler> before, Extension... needs) {
        return of(ChaCha20.XOR_BYTES, before.andThen(TestKernel::xorBytes), needs);
    }

    /** As {@link #xorAfter}, but {@code before} is skipped for input shorter than {@code least}. */
    public static TestKernel xorFrom(
            int least, Consumer<KernelAssembler> before, Extension... needs) {
        return xorAfter(
                asm -> {
                    Label shorter = asm.label("shorter");
                    XReg bound = asm.pool().x("bound");
                    asm.li(bound, least);
                    asm.bltu(asm.argument("length"), bound, shorter);
                    before.accept(asm);
                    asm.bind(shorter);
                },
                needs);
    }

    /** Kernels of one name share the file in which their failing case is saved. */
    TestKernel named(String name) {
        return new TestKernel(
                name, contract(), constantTime, body, needs().toArray(Extension[]::new));
    }

    public TestKernel claimingConstantTime() {
        return new TestKernel(name(), contract(), true, body, needs().toArray(Extension[]::new));
    }

    /**
     * A correct XOR, in 2 instructions and 9 more for each byte. The first is the sign extension.
     */
    public static void xorBytes(KernelAssembler asm) {
        XReg value = asm.pool().x("value");
        XReg key = asm.pool().x("key");
        Label done = asm.label("done");
        asm.beqz(asm.argument("length"), done);
        Label next = asm.here("next");
        asm.comment("one byte");
        asm.lbu(value, asm.argument("in"), 0);
        asm.lbu(key, asm.argument("keyStream"), 0);
        asm.xor(value, value, key);
        asm.sb(value, asm.argument("out"), 0);
        for (String pointer : List.of("in", "keyStream", "out")) {
            asm.addi(asm.argument(pointer), asm.argument(pointer), 1);
        }
        asm.addi(asm.argument("length"), asm.argument("length"), -1);
        asm.bnez(asm.argument("length"), next);
        asm.bind(done);
    }

    @Override
    public boolean isConstantTime() {
        return constantTime;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        body.accept(asm);
    }
}
