package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import org.riscv.intrinsics.asm.Label;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * Makes one helper of all the calls of a Java method that emit the same lines, but for their
 * operands. It starts with a helper for each such kind of call, and does without those that do not
 * pay.
 */
public final class Folding {
    /** A step of so many rows keeps its name, even if nothing else calls it. */
    private static final int LONG_STEP = 32;

    private final List<Call> roots;
    private final Conditions conditions;
    private final Set<Call> dissolved = new HashSet<>();
    private final Map<Call, List<Line>> folded = new HashMap<>();
    private final Map<Helper, List<Call>> helpers = new LinkedHashMap<>();

    /** For each call, the labels that nothing outside it uses. */
    private final Map<Call, Set<Label>> ownLabels = new HashMap<>();

    private Folding(List<Call> roots, Conditions conditions) {
        this.conditions = conditions;
        this.roots = roots;
    }

    /**
     * What the stubs fold to.
     *
     * @param stubs a function for each, with no parameters. Its lines lead to the helpers.
     * @param defaults what each element of each variable starts as
     * @param circuits the tables that the lines name
     */
    public record Result(
            List<Helper> stubs, SortedMap<Term, Term> defaults, List<List<String>> circuits) {}

    public static Result of(List<CallTree> trees, Conditions conditions) {
        Folding folding = new Folding(trees.stream().map(tree -> tree.entry).toList(), conditions);
        SortedMap<Term, Term> defaults =
                Variables.introduce(trees.stream().map(tree -> tree.root).toList());
        folding.roots.forEach(root -> folding.findLabels(root, labelsIn(root)));
        Circuits circuits = new Circuits();
        circuits.tabulate(folding.roots);
        do {
            folding.fold();
        } while (folding.dissolve());
        Repeats.extract(folding.helpers.keySet());
        List<Helper> stubs =
                folding.roots.stream()
                        .map(
                                root ->
                                        Objects.requireNonNull(folding.folded.get(root))
                                                .getFirst()
                                                .callees()
                                                .getFirst())
                        .distinct()
                        .toList();
        return new Result(stubs, defaults, circuits.tables());
    }

    private static Map<Label, Long> labelsIn(Call call) {
        return Call.linesOf(call)
                .flatMap(line -> line.terms().stream())
                .map(Term::base)
                .filter(Label.class::isInstance)
                .collect(groupingBy(Label.class::cast, counting()));
    }

    private void findLabels(Call call, Map<Label, Long> uses) {
        Map<Label, Long> inside = labelsIn(call);
        inside.entrySet().retainAll(uses.entrySet());
        ownLabels.put(call, inside.keySet());
        call.calls().forEach(inner -> findLabels(inner, uses));
    }

    private static Stream<Call> within(Call call) {
        return Stream.concat(call.calls().flatMap(Folding::within), Stream.of(call));
    }

    /** A method's turn comes when all that its calls have called are folded. */
    private void fold() {
        folded.clear();
        helpers.clear();

        Map<String, List<Call>> waiting =
                roots.stream()
                        .flatMap(Folding::within)
                        .collect(groupingBy(call -> call.method, LinkedHashMap::new, toList()));
        while (!waiting.isEmpty()) {
            List<Call> calls =
                    waiting.values().stream()
                            .filter(all -> all.stream().allMatch(this::isReady))
                            .findFirst()
                            .orElseGet(() -> innermost(waiting.values()));
            fold(calls.stream().filter(this::isReady).toList());
            calls.removeIf(folded::containsKey);
            waiting.values().removeIf(List::isEmpty);
        }
    }

    private boolean isReady(Call call) {
        return call.calls().allMatch(folded::containsKey);
    }

    /** Methods that call each other take several turns, and this one has the next. */
    private List<Call> innermost(Collection<List<Call>> methods) {
        return methods.stream()
                .filter(
                        calls ->
                                calls.stream().anyMatch(this::isReady)
                                        && !roots.contains(calls.getFirst()))
                .min(Comparator.comparingInt(Call::height))
                .orElseThrow();
    }

    private void fold(List<Call> calls) {
        boolean isStub = roots.contains(calls.getFirst());
        // A helper that sets variables serves each variant once, so that it needs none passed.
        Map<Integer, Integer> setting = new HashMap<>();
        Map<List<Object>, List<Call>> byShape = new LinkedHashMap<>();
        for (Call call : calls) {
            List<Line> lines = dissolved.contains(call) ? linesOf(call) : Loops.roll(linesOf(call));
            folded.put(call, lines);
            if (!dissolved.contains(call)) {
                byShape.computeIfAbsent(
                                List.of(
                                        lines.stream().map(Line::shape).toList(),
                                        lines.stream().anyMatch(Line::sets)
                                                ? setting.merge(call.variant, 1, Integer::sum)
                                                : 0),
                                unused -> new ArrayList<>())
                        .add(call);
            }
        }
        for (Template template :
                Template.merged(
                        byShape.values().stream()
                                .map(alike -> new Template(alike, folded::get))
                                .toList(),
                        isStub)) {
            List<Call> alike = template.calls();
            Helper helper =
                    new Helper(
                            alike.getFirst().method,
                            helpers.size(),
                            template.runs(),
                            (run, label) ->
                                    ownLabels
                                            .getOrDefault(alike.get(run), Set.of())
                                            .contains(label),
                            (column, isNeeded) ->
                                    template.byVariant(column, conditions, isStub || isNeeded));
            List<Line> guarded = template.guarded(helper.body(), conditions);
            helper.body().clear();
            helper.body().addAll(guarded);
            helpers.put(helper, alike);

            for (int run = 0; run < alike.size(); run++) {
                folded.put(alike.get(run), List.of(helper.call(run)));
            }
        }
    }

    private List<Line> linesOf(Call call) {
        return call.parts.stream()
                .flatMap(
                        part ->
                                part instanceof Line line
                                        ? Stream.of(line)
                                        : Objects.requireNonNull(folded.get(part)).stream())
                .toList();
    }

    /** Gives up the innermost helpers that do not pay, and says whether there were any. */
    private boolean dissolve() {
        Map<Helper, Long> sites =
                helpers.keySet().stream()
                        .map(Helper::body)
                        .flatMap(List::stream)
                        .flatMap(line -> line.callees().stream())
                        .collect(groupingBy(one -> one, counting()));
        Set<Helper> changing = new HashSet<>();
        helpers.forEach(
                (helper, calls) -> {
                    int count = sites.getOrDefault(helper, 1L).intValue();
                    boolean grows =
                            helper.body().stream()
                                    .flatMap(line -> line.callees().stream())
                                    .anyMatch(changing::contains);
                    if (sites.containsKey(helper)
                            && helper.saving(count) <= 0
                            && (Line.rows(helper.body()) < LONG_STEP
                                    || helper.call(0).rows() > 1)) {
                        changing.add(helper);
                        if (!grows) {
                            dissolved.addAll(calls);
                        }
                    }
                });
        return !changing.isEmpty();
    }
}
