package org.riscv.intrinsics.tools.export.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The best way to lay two lists of rows over each other, by Gotoh's algorithm. */
final class Overlay {
    /** What a condition costs, in rows and in the reader's attention. */
    private static final double GUARD = 2;

    /** What an operand costs that then needs a parameter. */
    private static final double DIFFERENCE = 0.45;

    /** A method that has one helper lets its callers have one too. */
    private static final double GAIN_OF_CALLERS = 3;

    /** Lines that have less in common read better apart. */
    private static final double LEAST_SHARE = 0.25;

    private final List<Row> left;
    private final List<Row> right;

    /** The most that the rows from two places on can gain, outside a condition and inside one. */
    private final double[][] outside;

    private final double[][] inside;

    Overlay(List<Row> left, List<Row> right) {
        this.left = left;
        this.right = right;
        outside = new double[left.size() + 1][right.size() + 1];
        inside = new double[left.size() + 1][right.size() + 1];
        for (int i = left.size(); i >= 0; i--) {
            for (int j = right.size(); j >= 0; j--) {
                if (i < left.size() || j < right.size()) {
                    double apart = Math.max(skipping(i + 1, j), skipping(i, j + 1));
                    outside[i][j] = Math.max(sharing(i, j), apart - GUARD);
                    inside[i][j] = Math.max(sharing(i, j), apart);
                }
            }
        }
    }

    private double skipping(int i, int j) {
        return i > left.size() || j > right.size() ? Double.NEGATIVE_INFINITY : inside[i][j];
    }

    private double sharing(int i, int j) {
        if (i == left.size()
                || j == right.size()
                || !left.get(i).shape().equals(right.get(j).shape())) {
            return Double.NEGATIVE_INFINITY;
        }
        Line own = left.get(i).example();
        if (!own.settings().isEmpty()) {
            long same =
                    own.settings().entrySet().stream()
                            .filter(right.get(j).example().settings().entrySet()::contains)
                            .count();
            return outside[i + 1][j + 1]
                    + DIFFERENCE
                    + (double) own.rows() * same / own.settings().size();
        }
        List<Term> others = right.get(j).example().terms();
        long differences =
                IntStream.range(0, others.size())
                        .filter(
                                slot ->
                                        others.get(slot).kind() != Term.Kind.LABEL
                                                && !own.terms()
                                                        .get(slot)
                                                        .agreesWith(others.get(slot)))
                        .count();
        return outside[i + 1][j + 1]
                + Math.max(
                        own.rows() - differences * DIFFERENCE,
                        own.callees().isEmpty() ? -1 : DIFFERENCE);
    }

    double gain() {
        double most = Math.min(left.size(), right.size());
        return outside[0][0] + Helper.FRAME + GAIN_OF_CALLERS - most * LEAST_SHARE;
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        boolean isInside = false;
        for (int i = 0, j = 0; i < left.size() || j < right.size(); ) {
            isInside = sharing(i, j) < (isInside ? inside : outside)[i][j];
            if (!isInside) {
                left.get(i).lines().putAll(right.get(j++).lines());
            }
            rows.add(
                    !isInside || skipping(i + 1, j) >= skipping(i, j + 1)
                            ? left.get(i++)
                            : right.get(j++));
        }
        return rows;
    }
}
