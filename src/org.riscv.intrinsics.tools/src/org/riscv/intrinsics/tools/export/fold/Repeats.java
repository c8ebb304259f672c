package org.riscv.intrinsics.tools.export.fold;

import org.riscv.intrinsics.asm.Label;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moves runs of lines that several functions share into helpers of their own. They are mostly what
 * is left of a method whose calls differ elsewhere, as between two CPUs.
 */
final class Repeats {
    /** Runs are found by so many lines at their start. */
    private static final int SEED = 3;

    private static final int MOST_PARAMETERS = 5;
    private static final int MOST_PARTNERS = 64;

    /** A shorter run is not worth the reader's detour. */
    private static final int LEAST_SAVING = 2;

    private final List<Helper> helpers = new ArrayList<>();

    private record Place(int body, int start) {}

    private record Repeat(List<Place> places, int length, int saving) {}

    private Repeats() {}

    static void extract(Collection<Helper> helpers) {
        Repeats repeats = new Repeats();
        repeats.helpers.addAll(helpers);
        int before;
        do {
            before = repeats.helpers.size();
            repeats.apply(repeats.find());
        } while (repeats.helpers.size() > before);
    }

    private List<Line> run(Place place, int length) {
        return helpers.get(place.body).body().subList(place.start, place.start + length);
    }

    private List<Repeat> find() {
        Map<List<String>, List<Place>> bySeed = new LinkedHashMap<>();
        for (int body = 0; body < helpers.size(); body++) {
            for (int start = 0; start + SEED <= helpers.get(body).body().size(); start++) {
                Place place = new Place(body, start);
                bySeed.computeIfAbsent(
                                run(place, SEED).stream().map(Line::shape).toList(),
                                unused -> new ArrayList<>())
                        .add(place);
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

    private Optional<Repeat> bestFrom(Place first, List<Place> others) {
        int[] lengths = others.stream().mapToInt(other -> match(first, other)).toArray();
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
                            return new Repeat(
                                    places,
                                    length,
                                    (places.size() - 1) * Line.rows(run(first, length))
                                            - places.size()
                                            - Helper.FRAME);
                        })
                .filter(repeat -> repeat.saving >= LEAST_SAVING)
                .max(Comparator.comparingInt(Repeat::saving));
    }

    /** How many lines have the same shapes, and differ in few enough ways. */
    private int match(Place one, Place other) {
        List<Line> left = helpers.get(one.body).body();
        List<Line> right = helpers.get(other.body).body();
        int room =
                Math.min(
                        (one.body == other.body ? other.start : left.size()) - one.start,
                        right.size() - other.start);
        Set<List<Object>> differences = new HashSet<>();
        for (int length = 0; length < room; length++) {
            Line own = left.get(one.start + length);
            Line theirs = right.get(other.start + length);
            if (!own.isMovable() || !own.shape().equals(theirs.shape())) {
                return length;
            }
            for (int slot = 0; slot < own.terms().size(); slot++) {
                Term from = own.terms().get(slot);
                Term to = theirs.terms().get(slot);
                if (!from.agreesWith(to) || from.base() instanceof Term.Parameter) {
                    differences.add(List.of(from.base(), to.base(), to.offset() - from.offset()));
                }
            }
            if (differences.size() > MOST_PARAMETERS || (own.sets() && !own.equals(theirs))) {
                return length;
            }
        }
        return room;
    }

    private void apply(List<Repeat> repeats) {
        List<BitSet> taken = helpers.stream().map(unused -> new BitSet()).toList();
        SortedMap<Place, Runnable> edits =
                new TreeMap<>(
                        Comparator.comparingInt(Place::body)
                                .thenComparingInt(Place::start)
                                .reversed());
        for (Repeat repeat : repeats) {
            List<Place> free =
                    repeat.places.stream()
                            .filter(
                                    one ->
                                            taken.get(one.body)
                                                    .get(one.start, one.start + repeat.length)
                                                    .isEmpty())
                            .toList();
            if (free.size() < 2) {
                continue;
            }
            Helper helper =
                    new Helper(
                            helpers.get(free.getFirst().body).source(),
                            helpers.size(),
                            free.stream().map(one -> run(one, repeat.length)).toList(),
                            (run, label) -> isOnlyIn(free.get(run), repeat.length, label),
                            (column, isNeeded) -> Optional.empty());
            if (helper.isSound()
                    && helper.saving(free.size()) >= LEAST_SAVING
                    && helper.parameters().size()
                            <= Math.min(MOST_PARAMETERS + 2, Line.rows(helper.body()) / 2)) {
                helpers.add(helper);
                for (int i = 0; i < free.size(); i++) {
                    Place place = free.get(i);
                    Line call = helper.call(i);
                    taken.get(place.body).set(place.start, place.start + repeat.length);
                    edits.put(
                            place,
                            () -> {
                                run(place, repeat.length).clear();
                                helpers.get(place.body).body().add(place.start, call);
                            });
                }
            }
        }
        edits.values().forEach(Runnable::run);
    }

    private boolean isOnlyIn(Place place, int length, Label label) {
        List<Line> body = helpers.get(place.body).body();
        return Stream.of(
                        helpers.get(place.body).constants().values(),
                        body.subList(0, place.start),
                        body.subList(place.start + length, body.size()))
                .flatMap(Collection::stream)
                .noneMatch(line -> line.terms().contains(Term.of(label)));
    }
}
