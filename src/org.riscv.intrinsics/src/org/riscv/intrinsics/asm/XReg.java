package org.riscv.intrinsics.asm;

/** An integer register, and a name for what it holds. Compare registers by {@link #number}. */
public record XReg(int number, String name) implements Reg {
    private static final String[] ABI_NAMES =
            ("zero ra sp gp tp t0 t1 t2 s0 s1 a0 a1 a2 a3 a4 a5 a6 a7 s2 s3 s4 s5 s6 s7 s8"
                            + " s9 s10 s11 t3 t4 t5 t6")
                    .split(" ", -1);

    public static final XReg ZERO = of(0);
    public static final XReg RA = of(1);
    public static final XReg SP = of(2);
    public static final XReg GP = of(3);
    public static final XReg TP = of(4);
    public static final XReg T0 = of(5);
    public static final XReg T1 = of(6);
    public static final XReg T2 = of(7);
    public static final XReg FP = of(8);
    public static final XReg A0 = of(10);
    public static final XReg A1 = of(11);
    public static final XReg A2 = of(12);
    public static final XReg A3 = of(13);
    public static final XReg A4 = of(14);
    public static final XReg A5 = of(15);
    public static final XReg A6 = of(16);
    public static final XReg A7 = of(17);

    public XReg {
        if (number < 0 || number > 31) {
            throw new AssemblyException("there is no register x" + number);
        }
    }

    /** Register x{@code number} under its ABI name. */
    public static XReg of(int number) {
        return new XReg(number, ABI_NAMES[number & 31]);
    }

    /** The same register under another name. */
    public XReg as(String newName) {
        return new XReg(number, newName);
    }

    public String abiName() {
        return ABI_NAMES[number];
    }

    /** Whether the C calling convention has a callee preserve it: s0 to s11. */
    public boolean isCalleeSaved() {
        return number == 8 || number == 9 || (number >= 18 && number <= 27);
    }

    @Override
    public String toString() {
        return abiName();
    }
}
