package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * What the CRC kernels share: bytes up to a word boundary, a bulk that each kernel takes in its own
 * way, and the rest in {@linkplain CrcSteps steps}. {@link Crc} explains the notation.
 */
abstract class CrcGenerator {
    /** Where misaligned loads are fast, aligning them repays its byte steps only on long input. */
    private static final int WORTH_ALIGNING_BYTES = 1024;

    final KernelAssembler asm;
    final RegisterPool pool;
    final Crc kind;
    final XReg crc;
    final XReg data;
    final XReg end;
    private final Table stepConstants;

    CrcGenerator(KernelAssembler asm, Crc kind) {
        this.asm = asm;
        this.kind = kind;
        pool = asm.pool();
        crc = asm.argument("crc");
        data = asm.argument("data");
        end = asm.argument("length").as("end");
        stepConstants =
                asm.has(Extension.ZBC) ? ClmulSteps.constants(kind) : TableSteps.constants(kind);
    }

    /** The fewest bytes that {@link #absorbBulk} is given. */
    abstract int leastBulkBytes();

    /**
     * Takes whole words into {@link #crc}, or else all but 3 bytes at most, and moves past them.
     */
    abstract void absorbBulk();

    final void emit() {
        Label rest = asm.label("rest");
        asm.add(end, data, asm.argument("length"));
        invert();
        if (asm.has(Extension.ZBA)) {
            asm.addUw(crc, crc, XReg.ZERO);
        } else {
            asm.slli(crc, crc, Integer.SIZE);
            asm.srli(crc, crc, Integer.SIZE);
        }
        align();
        branchIfFewer(leastBulkBytes(), rest);
        try (var scope = pool.scope()) {
            absorbBulk();
        }
        asm.bind(rest);
        absorbRest();
        invert();
        asm.result(crc);
    }

    /** Loads the constants of the steps into registers from the current scope of the pool. */
    final CrcSteps prepareSteps() {
        return asm.has(Extension.ZBC)
                ? ClmulSteps.load(asm, crc, stepConstants)
                : TableSteps.load(asm, crc, stepConstants);
    }

    /** Branches if fewer than {@code bytes} are left. */
    final void branchIfFewer(int bytes, Label target) {
        XReg needed = asm.pointer("needed", data, bytes);
        asm.bltu(end, needed, target);
        pool.free(needed);
    }

    /** Only CRC-32's contract inverts the register before and after. */
    private void invert() {
        if (kind == Crc.CRC32) {
            asm.not(crc, crc);
        }
    }

    private void align() {
        try (var scope = pool.scope()) {
            Label aligned = asm.label("aligned");
            XReg value = pool.x("value");
            if (asm.cpu().fastMisaligned()) {
                branchIfFewer(WORTH_ALIGNING_BYTES, aligned);
            }
            asm.andi(value, data, Long.BYTES - 1);
            asm.beqz(value, aligned);
            CrcSteps steps = prepareSteps();
            Label loop = asm.here("head_byte");
            asm.beq(data, end, aligned);
            absorbNext(steps, value, 1);
            asm.andi(value, data, Long.BYTES - 1);
            asm.bnez(value, loop);
            asm.bind(aligned);
        }
    }

    private void absorbRest() {
        Label halfWord = asm.label("tail_half_word");
        Label bytes = asm.label("tail_bytes");
        Label done = asm.label("done");
        XReg value = pool.x("value");
        XReg lastStart = pool.x("lastStart");
        asm.beq(data, end, done);
        CrcSteps steps = prepareSteps();
        asm.addi(lastStart, end, -Long.BYTES);
        asm.blt(lastStart, data, halfWord);
        Label word = asm.here("tail_word");
        absorbNext(steps, value, Long.BYTES);
        asm.bge(lastStart, data, word);

        asm.bind(halfWord);
        branchIfFewer(Integer.BYTES, bytes);
        absorbNext(steps, value, Integer.BYTES);

        asm.bind(bytes);
        asm.beq(data, end, done);
        Label loop = asm.here("tail_byte");
        absorbNext(steps, value, 1);
        asm.bne(data, end, loop);
        asm.bind(done);
    }

    private void absorbNext(CrcSteps steps, XReg value, int bytes) {
        try (var region = asm.scheduled()) {
            asm.loadUnsigned(bytes, value, data, 0);
            asm.addi(data, data, bytes);
            steps.absorb(value, bytes);
        }
    }
}
