package org.riscv.intrinsics.tools.export.fold;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Turns lines that repeat in a row, with indices and numbers that move in steps, into loops. */
final class Loops {
    private static final int LONGEST_BODY = 40;

    /** The rows that a loop takes besides its body. */
    private static final int FRAME = 2;

    private Loops() {}

    /** The fewest rows, found from the end backwards. */
    static List<Line> roll(List<Line> flat) {
        int[] rows = new int[flat.size() + 1];
        int[] lengths = new int[flat.size()];
        int[] turns = new int[flat.size()];
        for (int at = flat.size() - 1; at >= 0; at--) {
            rows[at] = 1 + rows[at + 1];
            lengths[at] = 1;
            turns[at] = 1;
            for (int length = 1; length <= LONGEST_BODY; length++) {
                for (int count = 2;
                        at + count * length <= flat.size() && goesOn(flat, at, length, count - 1);
                        count++) {
                    // Any two turns make a progression, which says little, and nothing if its steps
                    // are at odds.
                    int all = length + FRAME + (count == 2 ? 1 : 0) + rows[at + count * length];
                    if (all < rows[at] + (turns[at] == 1 && count > 3 ? 1 : 0)
                            && (count > 2
                                    || isPlain(
                                            loop(flat.subList(at, flat.size()), length, count)))) {
                        rows[at] = all;
                        lengths[at] = length;
                        turns[at] = count;
                    }
                }
            }
        }
        List<Line> rolled = new ArrayList<>();
        for (int at = 0; at < flat.size(); at += turns[at] * lengths[at]) {
            rolled.add(
                    turns[at] == 1
                            ? flat.get(at)
                            : loop(flat.subList(at, flat.size()), lengths[at], turns[at]));
        }
        return rolled;
    }

    private static boolean isPlain(Line loop) {
        return loop.terms().stream().map(Term::step).filter(step -> step != 0).distinct().count()
                <= 1;
    }

    /** Whether one more turn follows. */
    private static boolean goesOn(List<Line> flat, int at, int length, int turn) {
        for (int i = at; i < at + length; i++) {
            Line first = flat.get(i);
            Line next = flat.get(i + turn * length);
            if (!first.form().equals(next.form()) || first.isCompound() || !first.isMovable()) {
                return false;
            }
            for (int slot = 0; slot < first.terms().size(); slot++) {
                Term start = first.terms().get(slot);
                int step = flat.get(i + length).terms().get(slot).offset() - start.offset();
                if (!next.terms()
                        .get(slot)
                        .equals(start.from(start.base(), start.offset() + turn * step))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Line loop(List<Line> flat, int length, int turns) {
        StringBuilder form = new StringBuilder("for (int i = 0; i < " + Line.SLOT + "; i++) {\n");
        List<Term> terms = new ArrayList<>(List.of(Term.of(turns)));
        List<Helper> callees = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            Line first = flat.get(i);
            callees.addAll(first.callees());
            Iterator<Term> nexts = flat.get(i + length).terms().iterator();
            form.append("  ")
                    .append(
                            first.text(
                                    start -> {
                                        int step = nexts.next().offset() - start.offset();
                                        // A number's step is a term of its own, so that loops which
                                        // differ in it have one shape.
                                        boolean isSum =
                                                step != 0 && start.kind() == Term.Kind.NUMBER;
                                        terms.addAll(
                                                isSum
                                                        ? List.of(start, Term.of(step))
                                                        : List.of(
                                                                new Term(
                                                                        start.base(),
                                                                        start.offset(),
                                                                        step,
                                                                        start.isArray())));
                                        return isSum
                                                ? Line.SLOT + " + (" + Line.SLOT + ") * i"
                                                : Line.SLOT;
                                    }))
                    .append('\n');
        }
        return new Line(form + "}", terms, callees, flat.getFirst().site());
    }
}
