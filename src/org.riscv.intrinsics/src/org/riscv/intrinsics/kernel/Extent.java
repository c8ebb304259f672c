package org.riscv.intrinsics.kernel;

import java.util.List;
import java.util.StringJoiner;

/**
 * A number of elements that follows from a call's {@code int} arguments: {@code (added - taken) *
 * times / over + constant}, where the division leaves no rest.
 */
public record Extent(
        List<Argument> added, List<Argument> taken, int times, int over, int constant) {
    public static final Extent ZERO = of();

    /** Their sum. */
    public static Extent of(Argument... added) {
        return new Extent(List.of(added), List.of(), 1, 1, 0);
    }

    public Extent less(Argument... others) {
        return new Extent(added, List.of(others), times, over, constant);
    }

    public Extent scaled(int numerator, int denominator) {
        return new Extent(added, taken, numerator, denominator, constant);
    }

    public Extent plus(int elements) {
        return new Extent(added, taken, times, over, elements);
    }

    public boolean isZero() {
        return added.isEmpty() && constant == 0;
    }

    @Override
    public String toString() {
        StringJoiner terms = new StringJoiner(" + ");
        for (Argument argument : added) {
            terms.add(argument.name());
        }
        StringBuilder text = new StringBuilder(terms.toString());
        for (Argument argument : taken) {
            text.append(" - ").append(argument.name());
        }
        if (times != over) {
            if (added.size() + taken.size() > 1) {
                text.insert(0, '(').append(')');
            }
            text.append(" / ").append(over).append(" * ").append(times);
        }
        return constant == 0 ? text.toString() : text + " + " + constant;
    }
}
