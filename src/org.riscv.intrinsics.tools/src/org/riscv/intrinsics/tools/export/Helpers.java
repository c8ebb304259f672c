package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Moves runs of statements that recur, perhaps on other registers, into C++ functions of their own.
 * It goes over all bodies again and again, the helpers' own too, taking what saves most first.
 */
final class Helpers {
    /** Runs are found by so many statements at their start. */
    private static final int SEED = 6;

    private static final int MOST_PARAMETERS = 16;
    private static final int MOST_PARTNERS = 64;

    /** The lines that a function takes besides its statements. */
    private static final int FRAME = 6;

    private final List<List<Statement>> bodies;
    private final List<Helper> helpers = new ArrayList<>();
    private final Identifiers names = new Identifiers();

    /**
     * Its body is over the registers of its first caller, of which it is passed those that differ.
     */
    record Helper(String name, List<Reg> parameters, List<Statement> body) {}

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
                if (seed.stream().allMatch(Statement::isPlain)) {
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

    /** The same for runs that differ only in which registers they use. */
    private static String shapeOf(List<Statement> run) {
        Map<Reg, Integer> order = new HashMap<>();
        return run.stream()
                .map(
                        one ->
                                one.text(
                                        operand ->
                                                operand instanceof Reg register
                                                        ? "r"
                                                                + order.computeIfAbsent(
                                                                        bare(register),
                                                                        unused -> order.size())
                                                        : operand.toString()))
                .collect(joining());
    }

    private static Reg bare(Reg register) {
        return register instanceof VReg ? VReg.of(register.number()) : XReg.of(register.number());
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

    /** How many statements are the same, under one renaming of not too many registers. */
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

    /** One to one, from the registers of one run to those of another. */
    private static final class Renaming {
        private final Map<Reg, Reg> forth = new HashMap<>();
        private final Map<Reg, Reg> back = new HashMap<>();
        private int changed;

        boolean maps(Statement from, Statement to) {
            boolean maps = from.form().equals(to.form()) && from.isPlain();
            for (int i = 0; maps && i < from.operands().size(); i++) {
                Object own = from.operands().get(i);
                Object other = to.operands().get(i);
                maps =
                        own instanceof Reg left && other instanceof Reg right
                                ? maps(bare(left), bare(right))
                                : own.equals(other);
            }
            return maps;
        }

        private boolean maps(Reg from, Reg to) {
            if (!forth.containsKey(from)
                    && !back.containsKey(to)
                    && from.getClass() == to.getClass()) {
                forth.put(from, to);
                back.put(to, from);
                changed += from.equals(to) ? 0 : 1;
            }
            return to.equals(forth.get(from)) && changed <= MOST_PARAMETERS;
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
                List<Statement> made =
                        define(
                                free.stream()
                                        .map(
                                                one ->
                                                        bodies.get(one.body)
                                                                .subList(
                                                                        one.start,
                                                                        one.start + repeat.length))
                                        .toList());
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
    private List<Statement> define(List<List<Statement>> runs) {
        List<List<Reg>> used = runs.stream().map(Helpers::registersOf).toList();
        List<Integer> differing =
                IntStream.range(0, used.getFirst().size())
                        .filter(
                                i ->
                                        used.stream()
                                                        .map(own -> bare(own.get(i)))
                                                        .distinct()
                                                        .count()
                                                > 1)
                        .boxed()
                        .toList();
        List<Reg> parameters = differing.stream().map(used.getFirst()::get).toList();
        Map<Reg, Reg> asParameter = parameters.stream().collect(toMap(Helpers::bare, one -> one));
        List<Statement> body = new ArrayList<>();
        for (Statement one : runs.getFirst()) {
            body.add(
                    one.with(
                            one.operands().stream()
                                    .map(
                                            operand ->
                                                    operand instanceof Reg register
                                                            ? asParameter.getOrDefault(
                                                                    bare(register), register)
                                                            : operand)
                                    .toList()));
        }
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
        return used.stream()
                .map(
                        own ->
                                new Statement(
                                        form,
                                        differing.stream().<Object>map(own::get).toList(),
                                        source))
                .toList();
    }

    /** Each once, in the order of first use. */
    private static List<Reg> registersOf(List<Statement> run) {
        Map<Reg, Reg> first = new LinkedHashMap<>();
        for (Statement statement : run) {
            for (Object operand : statement.operands()) {
                if (operand instanceof Reg register) {
                    first.putIfAbsent(bare(register), register);
                }
            }
        }
        return List.copyOf(first.values());
    }
}
