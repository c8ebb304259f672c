package org.riscv.intrinsics.tools.export.fold;

import java.util.BitSet;
import java.util.Map;

/** A line of a {@link Template}, and the calls that have it, each with its own operands. */
record Row(Line example, String shape, Map<Call, Line> lines) {
    BitSet variants() {
        BitSet some = new BitSet();
        lines.keySet().forEach(call -> some.set(call.variant));
        return some;
    }
}
