package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.HashMap;
import java.util.Map;

/**
 * Follows {@code vtype} through straight-line code and forward branches, as it is emitted. Where
 * paths with different types meet it is unknown, and register groups go unchecked.
 */
final class VectorState {
    private final Map<Label, @Nullable VType> atLabels = new HashMap<>();
    private @Nullable VType current;
    private boolean reachable = true;

    @Nullable VType current() {
        return current;
    }

    void after(Insn insn) {
        Label target = insn.target();
        if (target != null) {
            atLabels.put(target, meet(atLabels.getOrDefault(target, current)));
        }
        if (insn.op().roles == Roles.CONFIGURE) {
            current = insn.operands().getLast() instanceof VType type ? type : null;
        } else if (insn.op().roles == Roles.JUMP) {
            reachable = insn.written() != null;
            current = null;
        }
    }

    void at(Label label) {
        VType arriving = atLabels.getOrDefault(label, current);
        current = reachable ? meet(arriving) : arriving;
        reachable = true;
    }

    private @Nullable VType meet(@Nullable VType other) {
        // Not VType.equals: a record's equals is slow to link, and this runs while a JVM starts.
        return current != null && other != null && current.encoding() == other.encoding()
                ? other
                : null;
    }
}
