package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Polynomials of 256 coefficients modulo a prime, and the constants of their number-theoretic
 * transform.
 */
public enum Ring {
    /** Of FIPS 203. Its transform stops at pairs of coefficients. */
    KEM(3329, 17, 7, Sew.E16),
    /** Of FIPS 204. */
    DSA(8380417, 1753, 8, Sew.E32);

    public static final int N = 256;

    private final int q;
    private final int root;
    private final int layers;
    private final Sew width;

    Ring(int q, int root, int layers, Sew width) {
        this.q = q;
        this.root = root;
        this.layers = layers;
        this.width = width;
    }

    public int q() {
        return q;
    }

    public int layers() {
        return layers;
    }

    Sew width() {
        return width;
    }

    int bytes() {
        return width.bits() / Byte.SIZE;
    }

    /** The root to a power, which may be negative. Its order is twice the transform's size. */
    public int rootTo(int exponent) {
        return power(root, Math.floorMod(exponent, 2 << layers));
    }

    /** The index with its bits in reverse order. */
    public int reversed(int index) {
        return Integer.reverse(index) >>> (Integer.SIZE - layers);
    }

    /** The factor of a layer's block, or for the inverse its reciprocal. */
    int twiddle(int layer, int block, boolean inverse) {
        int exponent = reversed((1 << layer) + block);
        return rootTo(inverse ? -exponent : exponent);
    }

    /** What the JDK's inverse multiplies by at its end. ML-DSA leaves that to a further call. */
    public int scale() {
        return this == KEM ? reciprocal(1 << layers) : 1;
    }

    public int times(long x, long y) {
        return Math.floorMod(x * y, q);
    }

    public int reciprocal(long x) {
        return power(Math.floorMod(x, q), q - 2);
    }

    private int power(int base, int exponent) {
        int result = 1;
        for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
            result = times(result, (exponent & bit) == 0 ? result : times(result, base));
        }
        return result;
    }

    int centred(long x) {
        return Math.floorMod(x + q / 2, q) - q / 2;
    }

    /**
     * c / q as a fraction of 64 bits, rounded up. Its product with x wraps around to x c / q less a
     * whole number, and the high half of q times that is x c modulo q.
     */
    long fraction(int c) {
        long scaled = (long) c << Integer.SIZE;
        return ((scaled / q) << Integer.SIZE) + Math.ceilDiv((scaled % q) << Integer.SIZE, q);
    }

    /** A centred c / q as a fraction of a coefficient's bits, for Barrett's multiplication. */
    int quotient(int c) {
        return (int) Math.floorDiv(((long) c << width.bits()) + q / 2, q);
    }

    /** x times Montgomery's radix, which has a coefficient's bits, centred. */
    int toMontgomery(int x) {
        return centred(times(x, (1L << width.bits()) % q));
    }

    /** 1 / q modulo 2^32, by Newton's method. */
    public int inverseOfQ() {
        int inverse = q;
        for (int bits = 3; bits < Integer.SIZE; bits *= 2) {
            inverse *= 2 - q * inverse;
        }
        return inverse;
    }

    Table table(String name, int[] values) {
        if (this == DSA) {
            return Table.ofInts(name, values)
                    .definedAs(
                            "Powers of zeta modulo q in the order of use, with their quotients by"
                                    + " q.");
        }
        short[] narrow = new short[values.length];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = (short) values[i];
        }
        return Table.ofShorts(name, narrow)
                .definedAs(
                        "Powers of zeta modulo q in the order of use, with their quotients by q.");
    }

    void load(KernelAssembler asm, XReg rd, XReg base, int index) {
        asm.emit(this == KEM ? Op.LH : Op.LW, rd, new Imm(index * bytes()), base);
    }

    void store(KernelAssembler asm, XReg value, XReg base, int index) {
        asm.storeLow(bytes(), value, base, index * bytes());
    }

    void load(KernelAssembler asm, VReg vd, XReg base) {
        asm.emit(this == KEM ? Op.VLE16_V : Op.VLE32_V, vd, base);
    }

    void store(KernelAssembler asm, VReg values, XReg base) {
        asm.emit(this == KEM ? Op.VSE16_V : Op.VSE32_V, values, base);
    }
}
