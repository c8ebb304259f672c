package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

import java.util.Arrays;

/**
 * Numbers in scratch memory, padded with zeros to a multiple of a {@link Window}'s width: an
 * operand at sp, and after it a product of twice that length. Callers add to the product's address
 * to scale it by some limbs.
 */
final class Workspace {
    private static final int WIDTH = Window.WIDTH;

    /** The limbs of the operand. */
    final XReg limbs;

    private final KernelAssembler asm;

    /** For an operand of so many words, at most {@link BigIntegers#MOST_WORDS}. */
    Workspace(KernelAssembler asm, XReg words) {
        this.asm = asm;
        asm.scratch((3 * BigIntegers.MOST_WORDS / 2 + WIDTH) * Long.BYTES);
        limbs = asm.pool().x("limbs");
        asm.addi(limbs, words, 2 * WIDTH - 1);
        asm.srli(limbs, limbs, 1);
        asm.andi(limbs, limbs, -WIDTH);
    }

    /** Sets a register to the address that lies an operand's length after another. */
    XReg after(XReg rd, XReg address) {
        Integers.shiftAdd(asm, rd, limbs, 3, address);
        return rd;
    }

    /**
     * Copies in one of the JDK's arrays, whose address it overwrites. It leaves {@code to} after
     * the last whole limb.
     */
    void load(XReg to, XReg array, XReg words) {
        XReg count = asm.pool().x("count");
        after(count, to);
        for (int i = 1; i <= WIDTH; i++) {
            asm.sd(XReg.ZERO, count, -i * Long.BYTES);
        }
        Limbs.pastWords(asm, array, words);
        asm.srli(count, words, 1);
        Limbs.JAVA.convert(asm, array, to, count);
        asm.pool().free(count);
    }

    /**
     * Writes zeros from an address, which it overwrites, for some times the operand's length and a
     * width more.
     */
    void clear(XReg at, int lengths) {
        XReg count = asm.pointer("count", limbs, WIDTH);
        for (int i = 1; i < lengths; i++) {
            asm.add(count, count, limbs);
        }
        for (Unrolled loop = new Unrolled(asm, count, WIDTH); loop.next(); ) {
            for (int i = 0; i < WIDTH; i++) {
                asm.sd(XReg.ZERO, at, i * Long.BYTES);
            }
            Limbs.OWN.advance(asm, at, WIDTH);
        }
        asm.pool().free(count);
    }

    void wipe() {
        XReg at = asm.pointer("at", XReg.SP, 0);
        clear(at, 3);
        asm.pool().free(at);
    }

    /**
     * The operand times the product's upper half, whose lower half is zero. It overwrites the
     * address.
     */
    void multiply(XReg product) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            Window window = new Window(asm, WIDTH);
            XReg[] row = asm.pool().xs("row", 3);
            XReg rows = asm.pointer("rows", limbs, 0);
            for (Unrolled loop = new Unrolled(asm, rows, WIDTH); loop.next(); ) {
                window.begin(Limbs.OWN, after(row[0], product));
                asm.mv(row[0], XReg.SP);
                asm.mv(row[1], product);
                asm.mv(row[2], limbs);
                window.row(Limbs.OWN, row[0], row[1], row[2], WIDTH);
                window.end(Limbs.OWN, row[1]);
                Limbs.OWN.advance(asm, product, WIDTH);
            }
        }
    }

    /** The operand's square, into a product whose lower half is zero. It overwrites the address. */
    void square(XReg product) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            Window window = new Window(asm, WIDTH);
            XReg number = asm.pool().x("number");
            XReg sum = asm.pool().x("sum");
            XReg count = asm.pool().x("count");
            XReg done = asm.constant("done", 0);
            Label again = asm.here("next_factors");
            asm.comment("Each product of two different limbs, once.");
            asm.slli(sum, done, 3);
            asm.add(number, sum, XReg.SP);
            asm.add(sum, sum, sum);
            asm.add(sum, sum, product);
            asm.addi(done, done, WIDTH);
            asm.sub(count, limbs, done);
            window.begin(Limbs.OWN, number);
            try (Region code = asm.scheduled()) {
                for (int i = 1; i < WIDTH; i++) {
                    XReg addend = Limbs.OWN.load(asm, code, code.x("addend"), sum, i);
                    Limbs.OWN.store(
                            asm,
                            window.step(
                                    code,
                                    window.factors[i],
                                    Arrays.copyOf(window.factors, i),
                                    addend),
                            sum,
                            i);
                }
                Limbs.OWN.advance(asm, number, WIDTH);
                Limbs.OWN.advance(asm, sum, WIDTH);
            }
            window.row(Limbs.OWN, number, sum, count, WIDTH);
            window.end(Limbs.OWN, sum);
            asm.bne(done, limbs, again);
        }
        addDiagonal(product);
    }

    /** Doubles the product, and adds each limb's own square. */
    private void addDiagonal(XReg product) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg number = asm.pointer("number", XReg.SP, 0);
            XReg count = asm.pointer("count", limbs, 0);
            XReg carry = asm.constant("carry", 0);
            for (Unrolled loop = new Unrolled(asm, count, WIDTH); loop.next(); ) {
                try (Region code = asm.scheduled()) {
                    XReg[] some = new XReg[WIDTH];
                    for (int i = 0; i < WIDTH; i++) {
                        some[i] = Limbs.OWN.load(asm, code, code.x("limb"), number, i);
                    }
                    for (int i = 0; i < WIDTH; i++) {
                        addSquare(code, some[i], product, 2 * i, carry);
                    }
                    Limbs.OWN.advance(asm, number, WIDTH);
                    Limbs.OWN.advance(asm, product, 2 * WIDTH);
                }
            }
        }
    }

    /** A square is 0, 1 or 4 modulo 8, so its low half has room for a carry of up to 2. */
    private void addSquare(Region code, XReg limb, XReg product, int index, XReg carry) {
        XReg low = code.x("low");
        XReg first = Limbs.OWN.load(asm, code, code.x("first"), product, index);
        XReg second = Limbs.OWN.load(asm, code, code.x("second"), product, index + 1);
        XReg bit = code.x("bit");
        asm.mul(low, limb, limb);
        asm.mulhu(limb, limb, limb);
        asm.add(low, low, carry);
        asm.srli(bit, first, Long.SIZE - 1);
        asm.srli(carry, second, Long.SIZE - 1);
        asm.slli(first, first, 1);
        asm.slli(second, second, 1);
        asm.or(second, second, bit);
        asm.add(first, first, low);
        asm.sltu(low, first, low);
        asm.add(limb, limb, low);
        asm.add(second, second, limb);
        asm.sltu(limb, second, limb);
        asm.add(carry, carry, limb);
        Limbs.OWN.store(asm, first, product, index);
        Limbs.OWN.store(asm, second, product, index + 1);
    }
}
