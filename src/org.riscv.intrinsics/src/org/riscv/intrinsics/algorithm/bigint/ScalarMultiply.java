package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Unrolled;

import java.util.Set;

/**
 * Schoolbook multiplication in the JDK's own arrays, so of any length. Whole limbs go through a
 * {@link Window}, and then each factor's odd word, if it has one, is multiplied by itself.
 */
final class ScalarMultiply extends ConstantTimeKernel {
    ScalarMultiply() {
        super("big-multiply-scalar", BigIntegers.MULTIPLY);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg x = asm.argument("x");
        XReg xLength = asm.argument("xLength");
        XReg y = asm.argument("y");
        XReg yLength = asm.argument("yLength");
        Label ordered = asm.label("y_is_longer");
        asm.ble(xLength, yLength, ordered);
        swap(asm, x, y);
        swap(asm, xLength, yLength);
        asm.bind(ordered);
        multiply(asm, x, xLength, y, yLength, asm.argument("z"));
    }

    private static void swap(KernelAssembler asm, XReg one, XReg other) {
        XReg spare = asm.pointer("spare", one, 0);
        asm.mv(one, other);
        asm.mv(other, spare);
        asm.pool().free(spare);
    }

    /** It keeps the lengths, and overwrites the addresses. */
    static void multiply(KernelAssembler asm, XReg x, XReg xLength, XReg y, XReg yLength, XReg z) {
        Limbs.pastWords(asm, x, xLength);
        Limbs.pastWords(asm, y, yLength);
        Limbs.pastWords(asm, z, xLength);
        Limbs.pastWords(asm, z, yLength);
        XReg number = asm.pool().x("number");
        XReg sum = asm.pointer("sum", z, 0);
        XReg count = asm.pool().x("limbs");
        asm.srli(count, yLength, 1);
        for (Unrolled loop = new Unrolled(asm, count, 1); loop.next(); ) {
            asm.sw(XReg.ZERO, sum, -Integer.BYTES);
            asm.sw(XReg.ZERO, sum, -Long.BYTES);
            Limbs.JAVA.advance(asm, sum, 1);
        }

        XReg rows = asm.pool().x("rows");
        asm.srli(rows, xLength, 1);
        for (Unrolled loop = new Unrolled(asm, rows, Window.WIDTH, 2, 1); loop.next(); ) {
            try (RegisterPool.Scope scope = asm.pool().scope()) {
                Window window = new Window(asm, loop.width());
                asm.pool().lendToRegions(6);
                asm.mv(number, y);
                asm.mv(sum, z);
                asm.srli(count, yLength, 1);
                window.begin(Limbs.JAVA, x);
                window.row(Limbs.JAVA, number, sum, count, 2, 1);
                window.end(Limbs.JAVA, sum);
                Limbs.JAVA.advance(asm, x, loop.width());
                Limbs.JAVA.advance(asm, z, loop.width());
            }
        }

        Label xIsEven = asm.label("x_is_even");
        asm.andi(rows, xLength, 1);
        asm.beqz(rows, xIsEven);
        asm.lwu(rows, x, -Integer.BYTES);
        asm.mv(number, y);
        asm.mv(sum, z);
        asm.andi(count, yLength, -2);
        addWord(asm, sum, number, count, rows);
        asm.bind(xIsEven);

        Label yIsEven = asm.label("y_is_even");
        asm.andi(rows, yLength, 1);
        asm.beqz(rows, yIsEven);
        asm.andi(count, xLength, -2);
        Limbs.pastWords(asm, x, count);
        Limbs.pastWords(asm, z, count);
        asm.addi(count, yLength, -1);
        asm.slli(count, count, 2);
        asm.sub(y, y, count);
        asm.sub(z, z, count);
        asm.lwu(rows, y, -Integer.BYTES);
        asm.mv(count, xLength);
        addWord(asm, z, x, count, rows);
        asm.bind(yIsEven);
    }

    private static void addWord(KernelAssembler asm, XReg sum, XReg number, XReg count, XReg word) {
        XReg carry = ScalarMultiplyAdd.add(asm, sum, number, count, word, 4, 1);
        asm.sw(carry, sum, -Integer.BYTES);
        asm.pool().free(carry);
    }
}
