package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.tools.lab.call.Case;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Which instructions of the routine under test have been traced, and in which cases first. */
final class Coverage {
    private final int instructions;
    private final BitSet covered = new BitSet();
    private final Set<Case> pioneers = new LinkedHashSet<>();

    Coverage(int instructions) {
        this.instructions = instructions;
    }

    /** Notes that a case ran the block from {@code start} up to {@code end}. */
    void note(Case source, int start, int end) {
        if (!covered.get(start)) {
            covered.set(start, end);
            pioneers.add(source);
        }
    }

    OptionalInt firstMissed() {
        int index = covered.nextClearBit(0);
        return index < instructions ? OptionalInt.of(index) : OptionalInt.empty();
    }

    void forgetPioneers() {
        pioneers.clear();
    }

    /** A few cases that between them run all that has been covered since they were forgotten. */
    List<Case> pioneers() {
        return List.copyOf(pioneers);
    }
}
