package org.riscv.intrinsics.tools.export.fold;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The lines of calls of one method that differ from variant to variant, laid over each other. A
 * line that only some variants have goes under a condition.
 */
final class Template {
    private static final int MOST_CHOICES = 3;

    private final List<Call> calls = new ArrayList<>();
    private final BitSet variants = new BitSet();
    private List<Row> rows = new ArrayList<>();

    /** Of calls whose lines have the same shapes. */
    Template(List<Call> alike, Function<Call, List<Line>> linesOf) {
        linesOf.apply(alike.getFirst())
                .forEach(
                        line ->
                                rows.add(
                                        new Row(
                                                line,
                                                line.settings().isEmpty()
                                                        ? line.site() + line.shape()
                                                        : "",
                                                new HashMap<>())));
        for (Call call : alike) {
            calls.add(call);
            variants.set(call.variant);
            for (int i = 0; i < rows.size(); i++) {
                rows.get(i).lines().put(call, linesOf.apply(call).get(i));
            }
        }
    }

    /** Lays over each other those that gain by it, the best pair first. */
    static List<Template> merged(List<Template> apart, boolean atAnyPrice) {
        List<Template> all = new ArrayList<>(apart);
        Map<List<Template>, Overlay> overlays = new LinkedHashMap<>();
        while (true) {
            for (int i = 0; i < all.size(); i++) {
                for (Template other : all.subList(i + 1, all.size())) {
                    if (!other.variants.intersects(all.get(i).variants)) {
                        overlays.computeIfAbsent(
                                List.of(all.get(i), other),
                                pair -> new Overlay(pair.getFirst().rows, other.rows));
                    }
                }
            }
            var best =
                    overlays.entrySet().stream()
                            .max(Comparator.comparingDouble(one -> one.getValue().gain()));
            if (best.isEmpty() || (best.get().getValue().gain() <= 0 && !atAnyPrice)) {
                return all;
            }
            List<Template> pair = best.get().getKey();
            pair.getFirst().rows = best.get().getValue().rows();
            pair.getFirst().calls.addAll(pair.getLast().calls);
            pair.getFirst().variants.or(pair.getLast().variants);
            all.remove(pair.getLast());
            overlays.keySet().removeIf(other -> !Collections.disjoint(other, pair));
        }
    }

    List<Call> calls() {
        return calls;
    }

    /** For each call, all the rows. */
    List<List<Line>> runs() {
        return calls.stream()
                .map(
                        call ->
                                rows.stream()
                                        .map(
                                                row ->
                                                        row.lines().containsKey(call)
                                                                ? row.lines().get(call)
                                                                : row.example().unused())
                                        .toList())
                .toList();
    }

    /** A conditional expression for the terms of a column, if a short one tells them apart. */
    Optional<Line> byVariant(Column column, Conditions conditions, boolean atAnyPrice) {
        Map<Term, BitSet> takers = new LinkedHashMap<>();
        BitSet left = new BitSet();
        for (int run = 0; run < calls.size(); run++) {
            if (!column.terms().get(run).isUnused()) {
                takers.computeIfAbsent(column.terms().get(run), unused -> new BitSet())
                        .set(calls.get(run).variant);
                left.set(calls.get(run).variant);
            }
        }
        if ((!atAnyPrice && (column.label().isPresent() || takers.size() > MOST_CHOICES))
                || takers.values().stream().mapToInt(BitSet::cardinality).sum()
                        > left.cardinality()) {
            return Optional.empty();
        }
        StringBuilder form = new StringBuilder();
        for (BitSet taking : takers.values()) {
            left.andNot(taking);
            form.append(
                    left.isEmpty()
                            ? Line.SLOT
                            : conditions.between(taking, left) + " ? " + Line.SLOT + " : ");
        }
        return !atAnyPrice && (form.indexOf("&&") >= 0 || form.length() > Guards.LETTERS_IN_ROW)
                ? Optional.empty()
                : Optional.of(
                        new Line(form.toString(), List.copyOf(takers.keySet()), List.of(), ""));
    }

    /** Puts lines, one for each row, under their conditions. */
    List<Line> guarded(List<Line> lines, Conditions conditions) {
        return Guards.around(lines, rows, variants, conditions);
    }
}
