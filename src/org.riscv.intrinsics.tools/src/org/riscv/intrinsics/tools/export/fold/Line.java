package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.joining;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.hotspot.FaultGuard;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;

/**
 * A statement of C++, which may be a loop or a conditional.
 *
 * @param form its text, with a {@link #SLOT} for each term
 * @param callees the helper that it calls, or those that its parts do
 * @param site the same for lines that one place in the Java emitted
 * @param settings the registers that it gives to variables, if that is all it does
 */
public record Line(
        String form,
        List<Term> terms,
        List<Helper> callees,
        String site,
        SortedMap<Term, Term> settings) {
    public static final String SLOT = "\0";

    /** About how many terms fit a row of source. */
    private static final int TERMS_IN_ROW = 9;

    private static final List<Map.Entry<String, String>> PURPOSES =
            List.of(
                    Map.entry(".*i < ", "turns"),
                    Map.entry(".*\\+ \\(", "step"),
                    Map.entry(".*Address\\(.*", "offset"),
                    Map.entry(".*__ v?(sll|sr[la]|ror).*", "distance"),
                    Map.entry(".*__ vset.*", "elements"));

    Line(String form, List<Term> terms, List<Helper> callees, String site) {
        this(form, terms, callees, site, Collections.emptySortedMap());
    }

    public static Line of(String form, List<Object> operands) {
        return new Line(form, operands.stream().map(Term::of).toList(), List.of(), "");
    }

    /** The same for lines that one line of a helper can stand for. */
    String shape() {
        StringBuilder shape = new StringBuilder(general().form);
        terms.forEach(
                term ->
                        shape.append(term.kind().ordinal())
                                .append(term.isArray() ? '&' : ' ')
                                .append(term.step()));
        return shape + settings.toString();
    }

    Line with(List<Term> others) {
        return new Line(form, others, callees, site, settings);
    }

    /** The same with terms that no variant will look at. */
    Line unused() {
        return with(
                terms.stream().map(term -> term.from(new Term.Unused(term.kind()), 0)).toList());
    }

    /** One line of several, each of which gets a row of its own. */
    static Line joined(List<Line> lines) {
        return new Line(
                lines.stream().map(Line::form).collect(joining("\n")),
                lines.stream().flatMap(line -> line.terms.stream()).toList(),
                lines.stream().flatMap(line -> line.callees.stream()).toList(),
                "");
    }

    Line withForm(String other) {
        return new Line(other, terms, callees, site, settings);
    }

    Line at(String otherSite) {
        return new Line(form, terms, callees, otherSite, settings);
    }

    /** Whether it changes a variable, or calls what does. */
    boolean sets() {
        return !settings.isEmpty()
                || form.contains("assign(")
                || form.contains(SLOT + " = ")
                || callees.stream().anyMatch(Helper::sets);
    }

    /** What the number in a slot is for, as far as the text before it tells. */
    Optional<String> purposeOf(int slot) {
        String before =
                String.join(SLOT, List.of(form.split(SLOT, -1)).subList(0, slot + 1))
                        .replaceFirst("(?s).*\n", "");
        for (Helper callee : callees) {
            if (before.contains(callee.mark())) {
                String arguments = before.substring(before.indexOf(callee.mark()));
                return Optional.of(
                        callee.parameters().get(StringUtils.countMatches(arguments, ",")).name());
            }
        }
        return PURPOSES.stream()
                .filter(one -> before.matches(one.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    boolean isComment() {
        return form.startsWith("//");
    }

    /** What stands for comments that differ in their numbers. */
    Line general() {
        return isComment() ? withForm(form.replaceAll("\\b\\d+\\b", "n")) : this;
    }

    int rows() {
        if (!settings.isEmpty()) {
            return rows(Settings.lines(settings));
        }
        return isCompound() ? (int) form.lines().count() : 1 + terms.size() / TERMS_IN_ROW;
    }

    static int rows(List<Line> lines) {
        return lines.stream().mapToInt(Line::rows).sum();
    }

    boolean isCompound() {
        return form.contains("\n");
    }

    /**
     * Whether it means the same in another function. It does not if it has a local of C++, or is
     * still to be written.
     */
    boolean isMovable() {
        return !form.contains(FaultGuard.START) && settings.isEmpty();
    }

    public String text(Function<Term, String> spelling) {
        String[] pieces = form.split(SLOT, -1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 0; i < terms.size(); i++) {
            text.append(spelling.apply(terms.get(i))).append(pieces[i + 1]);
        }
        return text.toString();
    }
}
