package org.riscv.intrinsics.tools.export.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The lines that give variables their registers. */
final class Settings {
    static final Comparator<Term> BY_NAME =
            Comparator.comparing(Term::kind)
                    .thenComparing(term -> ((Term.Variable) term.base()).name())
                    .thenComparingInt(Term::offset);

    /** So many elements in a row are set as an array. */
    private static final int LEAST_ARRAY = 5;

    private Settings() {}

    /** What stands for some settings until it is known which variants share them. */
    static Line pending(SortedMap<Term, Term> settings) {
        return new Line("", List.of(), List.of(), "", settings);
    }

    static List<Line> lines(SortedMap<Term, Term> settings) {
        List<Line> lines = new ArrayList<>();
        List<Term> singles = new ArrayList<>();
        List<Term> names = List.copyOf(settings.keySet());
        for (int start = 0, end = 1; start < names.size(); start = end++) {
            Term first = names.get(start);
            while (end < names.size()
                    && names.get(end)
                            .equals(first.from(first.base(), first.offset() + end - start))) {
                end++;
            }
            if (end - start < LEAST_ARRAY) {
                singles.addAll(names.subList(start, end));
                continue;
            }
            List<Term> terms =
                    new ArrayList<>(List.of(new Term(first.base(), first.offset(), 0, true)));
            names.subList(start, end).forEach(name -> terms.add(settings.get(name)));
            lines.add(line("assign(" + Line.SLOT + ", {%s});", Line.SLOT, end - start, terms));
        }
        if (!singles.isEmpty()) {
            lines.add(
                    line(
                            "%s;",
                            Line.SLOT + " = " + Line.SLOT,
                            singles.size(),
                            singles.stream()
                                    .flatMap(name -> Stream.of(name, settings.get(name)))
                                    .toList()));
        }
        return lines;
    }

    private static Line line(String whole, String part, int count, List<Term> terms) {
        return new Line(
                whole.formatted(String.join(", ", Collections.nCopies(count, part))),
                terms,
                List.of(),
                "");
    }

    /**
     * For each set of variants, the settings that they and no others have. The largest set comes
     * first.
     */
    static List<Map.Entry<BitSet, SortedMap<Term, Term>>> shared(Map<Call, Line> lines) {
        SortedMap<Term, Map<Term, BitSet>> takers = new TreeMap<>(BY_NAME);
        lines.forEach(
                (call, line) ->
                        line.settings()
                                .forEach(
                                        (name, register) ->
                                                takers.computeIfAbsent(
                                                                name, unused -> new HashMap<>())
                                                        .computeIfAbsent(
                                                                register, unused -> new BitSet())
                                                        .set(call.variant)));
        Map<BitSet, SortedMap<Term, Term>> shared = new HashMap<>();
        takers.forEach(
                (name, registers) ->
                        registers.forEach(
                                (register, variants) ->
                                        shared.computeIfAbsent(
                                                        variants, unused -> new TreeMap<>(BY_NAME))
                                                .put(name, register)));
        Comparator<BitSet> largestFirst =
                Comparator.<BitSet>comparingInt(set -> -set.cardinality())
                        .thenComparing(set -> set.stream().toArray(), Arrays::compare);
        return shared.entrySet().stream().sorted(Map.Entry.comparingByKey(largestFirst)).toList();
    }
}
