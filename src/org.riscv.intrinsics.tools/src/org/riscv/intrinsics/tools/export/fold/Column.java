package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import org.riscv.intrinsics.asm.Label;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A place for an operand in a helper, and what each of its runs has there. */
record Column(List<Term> terms) {
    Stream<Term> used() {
        return terms.stream().filter(term -> !term.isUnused());
    }

    Term first() {
        return used().findFirst().orElse(terms.getFirst());
    }

    /** A name for what it holds. */
    String commonestName() {
        return used()
                .map(
                        term ->
                                switch (term.base()) {
                                    case Term.Variable variable ->
                                            variable.name().replaceAll("_\\d+$", "");
                                    case Term.Parameter parameter -> parameter.name();
                                    case Label label ->
                                            label.name().replaceAll("(_\\d+|_again)+$", "");

                                    case Term.Choice choice ->
                                            new Column(choice.expression().terms()).commonestName();

                                    default -> term.kind().usualName;
                                })
                .collect(groupingBy(name -> name, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    int offset() {
        return first().offset();
    }

    Optional<Term> label() {
        return used().filter(term -> term.base() instanceof Label).findFirst();
    }

    /** Whether the helper's own text can say it. */
    boolean isConstant() {
        return used().distinct().count() <= 1
                && first().bases().noneMatch(Term.Parameter.class::isInstance);
    }

    /** Whether the other has the same wherever this one is used. */
    boolean isPartOf(Column other) {
        return IntStream.range(0, terms.size())
                .allMatch(
                        run ->
                                terms.get(run).isUnused()
                                        || terms.get(run).equals(other.terms.get(run)));
    }

    /**
     * Whether the other is used where this one is not, in the same way, and agrees with it
     * elsewhere.
     */
    boolean complements(Column other) {
        return first().kind() == other.first().kind()
                && first().from(Term.ZERO, 0).equals(other.first().from(Term.ZERO, 0))
                && commonestName().equals(other.commonestName())
                && !other.isPartOf(this)
                && IntStream.range(0, terms.size())
                        .allMatch(run -> terms.get(run).agreesWith(other.terms.get(run)));
    }

    Column filledBy(Column other) {
        return new Column(
                IntStream.range(0, terms.size())
                        .mapToObj(run -> (terms.get(run).isUnused() ? other.terms : terms).get(run))
                        .toList());
    }

    /** The same for columns that are a fixed distance apart in all runs. */
    List<Term> kin() {
        int offset = offset();
        return terms.stream()
                .map(
                        term ->
                                new Term(
                                        term.base(),
                                        term.isUnused() ? 0 : term.offset() - offset,
                                        0,
                                        false))
                .toList();
    }
}
