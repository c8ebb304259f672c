package org.riscv.intrinsics.asm;

import java.util.Locale;

/** The extensions beyond RV64GC that kernels can use. */
public enum Extension {
    ZBA,
    ZBB,
    ZBC,
    ZBS,
    V,
    ZVBB,
    ZVBC,
    ZVKG,
    ZVKNED;

    /** The name in an ISA string. */
    public String isaName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isVector() {
        return compareTo(V) >= 0;
    }
}
