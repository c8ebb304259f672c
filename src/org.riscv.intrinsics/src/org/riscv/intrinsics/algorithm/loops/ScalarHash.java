package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Takes four elements at a time, so that only one multiplication waits for the hash. */
final class ScalarHash extends Kernel {
    static final int BASE = 31;

    private static final int GROUP = 4;

    private final Loop loop;

    ScalarHash(Loop loop) {
        super(loop.kernelName("scalar"), loop);
        this.loop = loop;
    }

    static int power(int exponent) {
        return exponent == 0 ? 1 : BASE * power(exponent - 1);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        finish(asm, loop);
    }

    /** Hashes what the arguments still stand for, and returns. */
    static void finish(KernelAssembler asm, Loop loop) {
        XReg hash = asm.argument("hash");
        XReg data = asm.argument("data");
        XReg left = asm.argument("length");
        XReg[] values = asm.pool().xs("value", GROUP);
        XReg spare = asm.pool().x("spare");
        Label rest = asm.label("rest");
        Label done = asm.label("done");
        asm.addi(left, left, -GROUP);
        asm.bltz(left, rest);
        XReg squared = asm.constant("squared", power(2));
        XReg fourth = asm.constant("fourth", power(GROUP));
        Label groups = asm.here("groups");
        try (var region = asm.scheduled()) {
            for (int i = 0; i < GROUP; i++) {
                loop.loadElement(asm, values[i], data, i);
            }
            asm.mulw(hash, hash, fourth);
            asm.addi(data, data, GROUP * loop.elementBytes());
            asm.addi(left, left, -GROUP);
            append(asm, values[0], values[1], spare);
            asm.mulw(values[0], values[0], squared);
            append(asm, values[2], values[3], spare);
            asm.add(hash, hash, values[2]);
            asm.add(hash, hash, values[0]);
        }
        asm.bgez(left, groups);
        asm.bind(rest);
        asm.addi(left, left, GROUP);
        asm.beqz(left, done);
        Label singles = asm.here("singles");
        loop.loadElement(asm, values[0], data, 0);
        asm.addi(data, data, loop.elementBytes());
        asm.addi(left, left, -1);
        append(asm, hash, values[0], spare);
        asm.bnez(left, singles);
        asm.bind(done);
        asm.result(hash);
    }

    /** {@code sum = 31 * sum + next}, which overwrites that. */
    private static void append(KernelAssembler asm, XReg sum, XReg next, XReg spare) {
        asm.slli(spare, sum, Integer.numberOfTrailingZeros(BASE + 1));
        asm.sub(next, next, sum);
        asm.add(sum, spare, next);
    }
}
