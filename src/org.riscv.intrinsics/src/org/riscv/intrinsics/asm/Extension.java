package org.riscv.intrinsics.asm;

import java.util.Locale;

/** The extensions beyond RV64GC that matter here. The vector ones come last, from V on. */
public enum Extension {
    ZBA,
    ZBB,
    ZBC,
    ZBS,

    /** Selects without a branch. Only compiled Java uses it. */
    ZICOND,
    /**
     * Adds no instruction. It promises that the time of some scalar ones is independent of data.
     */
    ZKT,
    V,
    ZVBB,
    ZVBC,
    /** The part of Zvbb that HotSpot's AES and SHA-2 stubs need. */
    ZVKB,
    ZVKG,
    ZVKNED,
    /** SHA-256 and SHA-512. */
    ZVKNHB,
    /** Promises for vector instructions what {@link #ZKT} does for scalar ones. */
    ZVKT;

    /** The name in an ISA string. */
    public String isaName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isVector() {
        return compareTo(V) >= 0;
    }

    /** Whether a kernel can ask for it. */
    public boolean isForKernels() {
        return this != ZICOND && this != ZKT && this != ZVKB && this != ZVKT;
    }
}
