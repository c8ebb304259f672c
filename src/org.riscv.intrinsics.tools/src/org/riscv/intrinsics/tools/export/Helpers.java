package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Moves runs of statements that recur, perhaps on other operands, into C++ functions of their own.
 * It goes over all bodies again and again, the helpers' own too, taking what saves most first.
 */
final class Helpers {
    /** Runs are found by so many statements at their start. */
    private static final int SEED = 6;

    private static final int MOST_PARAMETERS = 16;
    private static final int MOST_PARTNERS = 128;

    /** The lines that a function takes besides its statements. */
    private static final int FRAME = 5;

    private final List<List<Statement>> bodies;
    private final List<Helper> helpers = new ArrayList<>();
    private final Identifiers names = new Identifiers();

    /**
     * Its body is its first caller's, with a parameter for each operand that differs in another.
     */
    record Helper(String name, List<Parameter> parameters, List<Statement> body) {}

    /** What a helper is passed in place of an operand such as this one. Each is distinct. */
    static final class Parameter {
        final Object example;

        Parameter(Object operand) {
            example = operand instanceof Parameter other ? other.example : operand;
        }
    }

    private record Place(int body, int start) {}

    private record Repeat(List<Place> places, int length) {
        int saving() {
            return (places.size() - 1) * length - places.size() - FRAME;
        }
    }

    private Helpers(List<List<Statement>> bodies) {
        this.bodies = new ArrayList<>(bodies);
    }

    /** Changes the bodies to call the helpers that it gives. */
    static List<Helper> extract(List<List<Statement>> bodies) {
        Helpers all = new Helpers(bodies);
        int before;
        do {
            before = all.helpers.size();
            all.apply(all.repeats());
        } while (all.helpers.size() > before);
        return all.helpers;
    }

    private List<Repeat> repeats() {
        Map<String, List<Place>> bySeed = new LinkedHashMap<>();
        for (int body = 0; body < bodies.size(); body++) {
            for (int start = 0; start + SEED <= bodies.get(body).size(); start++) {
                List<Statement> seed = bodies.get(body).subList(start, start + SEED);
                if (seed.stream().allMatch(Statement::isMovable)) {
                    bySeed.computeIfAbsent(shapeOf(seed), unused -> new ArrayList<>())
                            .add(new Place(body, start));
                }
            }
        }
        List<Repeat> repeats = new ArrayList<>();
        for (List<Place> places : bySeed.values()) {
            for (int i = 0; i + 1 < places.size(); i++) {
                bestFrom(
                                places.get(i),
                                places.subList(
                                        i + 1, Math.min(places.size(), i + 1 + MOST_PARTNERS)))
                        .ifPresent(repeats::add);
            }
        }
        repeats.sort(Comparator.comparingInt(Repeat::saving).reversed());
        return repeats;
    }

    /**
     * The same for runs that differ only in their numbers, and in which registers and labels they
     * use.
     */
    private static String shapeOf(List<Statement> run) {
        Map<Object, Integer> order = new HashMap<>();
        return run.stream()
                .map(
                        one ->
                                one.text(
                                        operand ->
                                                kindOf(operand) == Integer.class
                                                        ? "n"
                                                        : "r"
                                                                + order.computeIfAbsent(
                                                                        bare(operand),
                                                                        unused -> order.size())))
                .collect(joining());
    }

    /** A register without its name. */
    private static Object bare(Object operand) {
        return switch (operand) {
            case VReg v -> VReg.of(v.number());
            case XReg x -> XReg.of(x.number());
            default -> operand;
        };
    }

    /** The same for operands that one parameter can stand for. */
    private static Class<?> kindOf(Object operand) {
        Object example = operand instanceof Parameter parameter ? parameter.example : operand;
        return example instanceof Table ? Label.class : example.getClass();
    }

    private Optional<Repeat> bestFrom(Place first, List<Place> others) {
        // Within a longer match it would only find the same again.
        if (others.stream()
                .allMatch(
                        other ->
                                first.start > 0
                                        && other.start > 0
                                        && match(
                                                        new Place(first.body, first.start - 1),
                                                        new Place(other.body, other.start - 1),
                                                        SEED + 1)
                                                > SEED)) {
            return Optional.empty();
        }
        int[] lengths =
                others.stream().mapToInt(other -> match(first, other, Integer.MAX_VALUE)).toArray();
        return IntStream.of(lengths)
                .distinct()
                .filter(length -> length >= SEED)
                .mapToObj(
                        length -> {
                            List<Place> places = new ArrayList<>(List.of(first));
                            for (int i = 0; i < lengths.length; i++) {
                                Place last = places.getLast();
                                if (lengths[i] >= length
                                        && (others.get(i).body != last.body
                                                || others.get(i).start >= last.start + length)) {
                                    places.add(others.get(i));
                                }
                            }
                            return new Repeat(places, length);
                        })
                .filter(repeat -> repeat.saving() > 0)
                .max(Comparator.comparingInt(Repeat::saving));
    }

    /** How many statements are the same, but for not too many operands. */
    private int match(Place one, Place other, int most) {
        List<Statement> left = bodies.get(one.body);
        List<Statement> right = bodies.get(other.body);
        int room =
                Math.min(
                        (one.body == other.body ? other.start : left.size()) - one.start,
                        right.size() - other.start);
        Renaming renaming = new Renaming();
        int length = 0;
        while (length < Math.min(room, most)
                && renaming.maps(left.get(one.start + length), right.get(other.start + length))) {
            length++;
        }
        return length;
    }

    /** The pairs of operands in which two runs differ. */
    private static final class Renaming {
        private final Set<List<Object>> pairs = new HashSet<>();

        boolean maps(Statement from, Statement to) {
            boolean maps = from.form().equals(to.form()) && from.isMovable();
            for (int i = 0; maps && i < from.operands().size(); i++) {
                Object own = bare(from.operands().get(i));
                Object other = bare(to.operands().get(i));
                if (!own.equals(other)) {
                    pairs.add(List.of(own, other));
                }
                maps = kindOf(own) == kindOf(other) && pairs.size() <= MOST_PARAMETERS;
            }
            return maps;
        }
    }

    private void apply(List<Repeat> repeats) {
        List<BitSet> taken = bodies.stream().map(unused -> new BitSet()).toList();
        List<NavigableMap<Integer, Map.Entry<Integer, Statement>>> calls = new ArrayList<>();
        bodies.forEach(unused -> calls.add(new TreeMap<>(Comparator.reverseOrder())));
        for (Repeat repeat : repeats) {
            List<Place> free =
                    repeat.places.stream()
                            .filter(
                                    one ->
                                            taken.get(one.body)
                                                    .get(one.start, one.start + repeat.length)
                                                    .isEmpty())
                            .toList();
            if (new Repeat(free, repeat.length).saving() > 0) {
                List<Statement> made = define(new Repeat(free, repeat.length));
                for (int i = 0; i < free.size(); i++) {
                    Place place = free.get(i);
                    taken.get(place.body).set(place.start, place.start + repeat.length);
                    calls.get(place.body).put(place.start, Map.entry(repeat.length, made.get(i)));
                }
            }
        }
        for (int i = 0; i < calls.size(); i++) {
            List<Statement> body = bodies.get(i);
            calls.get(i)
                    .forEach(
                            (start, call) -> {
                                body.subList(start, start + call.getKey()).clear();
                                body.add(start, call.getValue());
                            });
        }
    }

    /** Makes a helper of the runs, and gives the call that stands for each. */
    private List<Statement> define(Repeat repeat) {
        List<List<Statement>> runs =
                repeat.places.stream()
                        .map(
                                one ->
                                        bodies.get(one.body)
                                                .subList(one.start, one.start + repeat.length))
                        .toList();
        // By what the callers have in its place, each parameter, and what they pass for it.
        Map<List<Object>, Parameter> byValues = new LinkedHashMap<>();
        List<List<Object>> passed = new ArrayList<>();
        List<Statement> body = new ArrayList<>();
        for (int line = 0; line < repeat.length; line++) {
            List<Object> operands = new ArrayList<>(runs.getFirst().get(line).operands());
            for (int slot = 0; slot < operands.size(); slot++) {
                List<Object> values = valuesAt(runs, line, slot);
                List<Object> key = values.stream().map(Helpers::bare).toList();
                if (!byValues.containsKey(key) && needsParameter(key, repeat)) {
                    byValues.put(key, new Parameter(values.getFirst()));
                    passed.add(values);
                }
                operands.set(
                        slot, byValues.containsKey(key) ? byValues.get(key) : values.getFirst());
            }
            body.add(runs.getFirst().get(line).with(operands));
        }
        List<Parameter> parameters = List.copyOf(byValues.values());
        String source =
                body.stream()
                        .map(Statement::source)
                        .filter(one -> !one.isEmpty())
                        .collect(groupingBy(one -> one, TreeMap::new, counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse("steps");
        String name = names.of(helpers.size(), "emit_" + source);
        helpers.add(new Helper(name, parameters, body));
        bodies.add(body);
        String form = name + "(masm" + (", " + Statement.SLOT).repeat(parameters.size()) + ");";
        return IntStream.range(0, runs.size())
                .mapToObj(
                        run ->
                                new Statement(
                                        form,
                                        passed.stream().map(values -> values.get(run)).toList(),
                                        source))
                .toList();
    }

    private static List<Object> valuesAt(List<List<Statement>> runs, int line, int slot) {
        return runs.stream().map(run -> run.get(line).operands().get(slot)).toList();
    }

    /** A label that each run has to itself is the helper's own. */
    private boolean needsParameter(List<Object> values, Repeat repeat) {
        if (values.stream().allMatch(Label.class::isInstance)) {
            return !IntStream.range(0, values.size())
                    .allMatch(run -> isOnlyAt(values, run, repeat));
        }
        return values.stream().distinct().count() > 1
                || values.getFirst() instanceof Parameter
                || values.getFirst() instanceof Table;
    }

    /** Whether one run's label is nowhere else in its body, and the others' are wherever it is. */
    private boolean isOnlyAt(List<Object> labels, int run, Repeat repeat) {
        Place place = repeat.places.get(run);
        List<Statement> body = bodies.get(place.body);
        for (int line = 0; line < body.size(); line++) {
            int slot = body.get(line).operands().indexOf(labels.get(run));
            int offset = line - place.start;
            if (slot >= 0
                    && (offset < 0
                            || offset >= repeat.length
                            || !repeat.places.stream()
                                    .map(
                                            one ->
                                                    bodies.get(one.body)
                                                            .get(one.start + offset)
                                                            .operands()
                                                            .get(slot))
                                    .toList()
                                    .equals(labels))) {
                return false;
            }
        }
        return true;
    }
}
