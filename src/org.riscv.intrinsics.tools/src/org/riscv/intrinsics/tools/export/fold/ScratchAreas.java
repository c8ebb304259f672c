package org.riscv.intrinsics.tools.export.fold;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Counts offsets from sp from the start of their piece of scratch memory, which is named for its
 * owner.
 */
final class ScratchAreas {
    private static final Pattern NOTE =
            Pattern.compile("// " + KernelAssembler.SCRATCH_NOTE + "(\\d+) to (\\d+)");
    private static final Term SP = Term.of(XReg.SP);

    /** The base of such an offset. */
    record Area(String name, int start, int end) {}

    /** The latest first, since a path may use memory again. */
    private final Deque<Area> areas = new ArrayDeque<>();

    /** Whether the line only announces an area. */
    boolean takes(Line line, String owner) {
        Matcher note = NOTE.matcher(line.form());
        if (note.matches()) {
            areas.addFirst(
                    new Area(
                            owner + "Area",
                            Integer.parseInt(note.group(1)),
                            Integer.parseInt(note.group(2))));
        }
        return note.matches();
    }

    /**
     * It changes only accesses to memory and additions, which have the base and the offset last.
     */
    Line apply(Line line) {
        List<Term> terms = line.terms();
        if (terms.size() != 3
                || terms.getFirst().equals(SP)
                || !terms.get(1).equals(SP)
                || terms.getLast().kind() != Term.Kind.NUMBER) {
            return line;
        }
        int offset = terms.getLast().offset();
        return areas.stream()
                .filter(area -> area.start <= offset && offset < area.end)
                .findFirst()
                .map(
                        area ->
                                line.with(
                                        List.of(
                                                terms.getFirst(),
                                                SP,
                                                terms.getLast().from(area, offset - area.start))))
                .orElse(line);
    }
}
