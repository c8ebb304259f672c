package org.riscv.intrinsics.tools.export.fold;

import java.util.BitSet;

/** Tells a generator's variants apart, which are numbered in the order of their trees. */
@FunctionalInterface
public interface Conditions {
    /** C++ that is true in the first and false in the second. In others it may be either. */
    String between(BitSet taking, BitSet skipping);
}
