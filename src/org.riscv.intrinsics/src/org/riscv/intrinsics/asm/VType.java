package org.riscv.intrinsics.asm;

/** The vector configuration that {@code vsetvli} selects. */
public record VType(Sew sew, Lmul lmul, boolean tailAgnostic, boolean maskAgnostic)
        implements Operand {
    /** With agnostic tail and masked-off elements, which may be overwritten with ones. */
    public static VType of(Sew sew, Lmul lmul) {
        return new VType(sew, lmul, true, true);
    }

    /** The SEW and LMUL in a value of the {@code vtype} register, with agnostic policies. */
    public static VType ofSizes(int encoding) {
        int log2 = encoding << 29 >> 29;
        return of(Sew.values()[encoding >> 3 & 3], Lmul.ofEighths(1 << Math.max(log2 + 3, 0)));
    }

    public VType keepingTail() {
        return new VType(sew, lmul, false, maskAgnostic);
    }

    public VType keepingMaskedOff() {
        return new VType(sew, lmul, tailAgnostic, false);
    }

    /** The value of the {@code vtype} register. */
    public int encoding() {
        int policies = (tailAgnostic ? 64 : 0) | (maskAgnostic ? 128 : 0);
        return lmul.encoding() | sew.ordinal() << 3 | policies;
    }

    @Override
    public String toString() {
        String policies = (tailAgnostic ? "ta" : "tu") + ", " + (maskAgnostic ? "ma" : "mu");
        return sew + ", " + lmul + ", " + policies;
    }
}
