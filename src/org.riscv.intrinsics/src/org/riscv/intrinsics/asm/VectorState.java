package org.riscv.intrinsics.asm;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Follows {@code vtype} through straight-line code and forward branches, as it is emitted. Where
 * paths with different types meet it is unknown, and register groups go unchecked.
 */
final class VectorState {
    private final Map<Label, Optional<VType>> atLabels = new HashMap<>();
    private Optional<VType> current = Optional.empty();
    private boolean reachable = true;

    Optional<VType> current() {
        return current;
    }

    void after(Insn insn) {
        Label target = insn.target();
        if (target != null) {
            atLabels.put(target, meet(atLabels.getOrDefault(target, current)));
        }
        if (insn.op().roles() == Roles.CONFIGURE) {
            current =
                    insn.operands().getLast() instanceof VType type
                            ? Optional.of(type)
                            : Optional.empty();
        } else if (insn.op().roles() == Roles.JUMP) {
            reachable = insn.written() != null;
            current = Optional.empty();
        }
    }

    void at(Label label) {
        Optional<VType> arriving = atLabels.getOrDefault(label, current);
        current = reachable ? meet(arriving) : arriving;
        reachable = true;
    }

    private Optional<VType> meet(Optional<VType> other) {
        // Not VType.equals: a record's equals is slow to link, and this runs while a JVM starts.
        boolean same =
                current.isPresent()
                        && other.isPresent()
                        && current.get().encoding() == other.get().encoding();
        return same ? current : Optional.empty();
    }
}
