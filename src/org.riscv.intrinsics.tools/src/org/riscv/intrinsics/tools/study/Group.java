package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Intrinsics that one configuration switches off together, as one {@code --off} names them.
 *
 * @param words short names, HotSpot's names, {@code all} or {@code none}
 */
record Group(List<String> words) {
    private static final String ALL = "all";
    private static final String NONE = "none";

    /** The short names, for picocli's help. */
    static final class ShortNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Catalog.switches().values().stream().distinct().iterator();
        }
    }

    static Group parse(String text) {
        List<String> words = new ArrayList<>();
        for (String word : text.strip().split("[,\\s]+", -1)) {
            boolean isHotSpots = word.matches("_\\w+");
            words.add(
                    isHotSpots ? word : Names.pick("intrinsic", word, vocabulary(), name -> name));
        }
        return new Group(words.stream().distinct().toList());
    }

    /** HotSpot's names of the intrinsics that this project has. */
    static List<String> ours() {
        return List.copyOf(Catalog.switches().keySet());
    }

    String name() {
        return words.equals(List.of(NONE)) ? "default again" : "without " + String.join(",", words);
    }

    /** The intrinsics that are named, apart from what {@code all} will come to mean. */
    List<String> named() {
        return words.stream().flatMap(word -> meaning(word).stream()).distinct().toList();
    }

    /** Refuses a word that means nothing to the JVM. */
    void requireKnown(Set<String> known) {
        for (String word : words) {
            List<String> meaning = meaning(word);
            if (!meaning.isEmpty() && meaning.stream().noneMatch(known::contains)) {
                String nearest = Names.unknown("name", word, vocabulary()).getMessage();
                String hint = ours().containsAll(meaning) ? "" : "\n  " + nearest;
                throw new ToolException(
                        "this JVM knows no intrinsic " + String.join(" or ", meaning) + hint);
            }
        }
    }

    /** What to switch off, once the probe has shown what the workload reaches. */
    List<String> intrinsics(Set<String> known, List<Reach> reach) {
        Stream<String> reached =
                reach.stream()
                        .filter(one -> words.contains(ALL) && one.reached())
                        .map(Reach::intrinsic)
                        .filter(ours()::contains);
        return Stream.concat(named().stream(), reached).filter(known::contains).distinct().toList();
    }

    private static List<String> meaning(String word) {
        if (word.startsWith("_")) {
            return List.of(word);
        }
        return ours().stream().filter(name -> word.equals(Catalog.switches().get(name))).toList();
    }

    private static List<String> vocabulary() {
        return Stream.of(new TreeSet<>(Catalog.switches().values()), List.of(ALL, NONE), ours())
                .<String>flatMap(Collection::stream)
                .toList();
    }
}
