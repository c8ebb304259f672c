package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

import java.util.Set;

/**
 * The whole product, and then Montgomery's reduction of four limbs at a time. The modulus takes the
 * operand's place for that. Padding makes the reduction divide by more, so the product is scaled by
 * as much.
 */
final class ScalarMontgomery extends ConstantTimeKernel {
    private static final int WIDTH = Window.WIDTH;

    ScalarMontgomery(String name, Contract contract) {
        super(name, contract);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg words = asm.argument("words");
        XReg a = asm.argument("a");
        asm.pool().lendAllToRegions();
        Workspace space = new Workspace(asm, words);
        XReg at = asm.pointer("at", XReg.SP, 0);
        space.load(at, a, words);
        space.clear(space.after(at, XReg.SP), 1);
        XReg product = a;
        asm.slli(at, words, 2);
        space.after(product, space.after(product, XReg.SP));
        asm.sub(product, product, at);
        if (contract().arguments().contains(BigIntegers.B)) {
            space.load(space.after(at, product), asm.argument("b"), words);
            asm.pool().free(at, asm.argument("b"));
            space.multiply(product);
        } else {
            asm.pool().free(at);
            space.square(product);
        }
        asm.mv(product, XReg.SP);
        space.load(product, asm.argument("modulus"), words);
        asm.pool().free(asm.argument("modulus"));
        XReg carry = asm.constant("carry", 0);
        reduce(asm, space, space.after(product, XReg.SP), carry);
        asm.pool().free(asm.argument("inverse"));
        subtract(asm, space, product, carry);
        choose(asm, product, carry);
        space.wipe();
    }

    /** It leaves the address at the product's upper half, above which is the carry. */
    private static void reduce(KernelAssembler asm, Workspace space, XReg product, XReg carry) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            Window window = new Window(asm, WIDTH);
            XReg rows = asm.pointer("rows", space.limbs, 0);
            for (Unrolled loop = new Unrolled(asm, rows, WIDTH); loop.next(); ) {
                findFactors(asm, window, product);
                Limbs.OWN.advance(asm, product, WIDTH);
                XReg modulus = asm.pointer("modulus", XReg.SP, WIDTH * Long.BYTES);
                XReg sum = asm.pointer("sum", product, 0);
                XReg count = asm.pointer("count", space.limbs, -WIDTH);
                window.row(Limbs.OWN, modulus, sum, count, WIDTH);
                try (Region code = asm.scheduled()) {
                    for (int i = 0; i < WIDTH; i++) {
                        XReg limb = Limbs.OWN.load(asm, code, code.x("limb"), sum, i);
                        asm.add(window.columns[i], window.columns[i], limb);
                        asm.sltu(limb, window.columns[i], limb);
                        asm.add(window.columns[i], window.columns[i], carry);
                        asm.sltu(carry, window.columns[i], carry);
                        asm.or(carry, carry, limb);
                    }
                    window.end(Limbs.OWN, sum);
                }
            }
        }
    }

    /**
     * The multiples of the modulus that clear the product's next limbs, each of which depends on
     * those before.
     */
    private static void findFactors(KernelAssembler asm, Window window, XReg product) {
        try (Region code = asm.scheduled()) {
            XReg[] modulus = new XReg[WIDTH];
            for (int i = 0; i < WIDTH; i++) {
                Limbs.OWN.load(asm, code, window.columns[i], product, i);
                modulus[i] = Limbs.OWN.load(asm, code, code.x("modulus"), XReg.SP, i);
            }
            for (XReg factor : window.factors) {
                asm.mul(factor, window.columns[0], asm.argument("inverse"));
                window.clearingStep(code, factor, modulus);
            }
        }
    }

    /**
     * Puts the upper half less the modulus in the modulus's place. The carry becomes all ones if
     * that is negative.
     */
    private static void subtract(KernelAssembler asm, Workspace space, XReg upper, XReg carry) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg from = asm.pointer("from", upper, 0);
            XReg modulus = asm.pointer("modulus", XReg.SP, 0);
            XReg count = asm.pointer("count", space.limbs, 0);
            XReg borrow = asm.constant("borrow", 0);
            for (Unrolled loop = new Unrolled(asm, count, WIDTH); loop.next(); ) {
                try (Region code = asm.scheduled()) {
                    XReg[] limbs = new XReg[WIDTH];
                    for (int i = 0; i < WIDTH; i++) {
                        limbs[i] = Limbs.OWN.load(asm, code, code.x("limb"), from, i);
                    }
                    for (int i = 0; i < WIDTH; i++) {
                        XReg taken = Limbs.OWN.load(asm, code, code.x("taken"), modulus, i);
                        XReg under = code.x("under");
                        asm.sltu(under, limbs[i], taken);
                        asm.sub(limbs[i], limbs[i], taken);
                        asm.sub(taken, limbs[i], borrow);
                        asm.sltu(borrow, limbs[i], borrow);
                        asm.or(borrow, borrow, under);
                        Limbs.OWN.store(asm, taken, modulus, i);
                    }
                    Limbs.OWN.advance(asm, from, WIDTH);
                    Limbs.OWN.advance(asm, modulus, WIDTH);
                }
            }
            asm.sub(carry, carry, borrow);
        }
    }

    /** Writes out the upper half where the mask is set, and else the difference. */
    private static void choose(KernelAssembler asm, XReg upper, XReg mask) {
        XReg out = asm.argument("residue");
        XReg count = asm.argument("words");
        XReg difference = asm.pointer("difference", XReg.SP, 0);
        Limbs.pastWords(asm, out, count);
        asm.srli(count, count, 1);
        for (Unrolled loop = new Unrolled(asm, count, WIDTH, 1); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] limbs = new XReg[loop.width()];
                for (int i = 0; i < limbs.length; i++) {
                    limbs[i] = Limbs.OWN.load(asm, code, code.x("limb"), upper, i);
                    XReg other = Limbs.OWN.load(asm, code, code.x("other"), difference, i);
                    asm.xor(limbs[i], limbs[i], other);
                    asm.and(limbs[i], limbs[i], mask);
                    asm.xor(limbs[i], limbs[i], other);
                }
                for (int i = 0; i < limbs.length; i++) {
                    Limbs.JAVA.store(asm, limbs[i], out, i);
                }
                Limbs.OWN.advance(asm, upper, limbs.length);
                Limbs.OWN.advance(asm, difference, limbs.length);
                Limbs.JAVA.advance(asm, out, limbs.length);
            }
        }
    }
}
