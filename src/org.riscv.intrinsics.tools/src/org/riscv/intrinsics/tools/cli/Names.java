package org.riscv.intrinsics.tools.cli;

import org.apache.commons.text.similarity.LevenshteinDistance;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Looks up what a user named, and answers a typo with the nearest valid names. */
public final class Names {
    private static final int SUGGESTIONS = 6;
    private static final int LONGEST_NAME = 200;

    private Names() {}

    /** The choice of that name, in either letter case. {@code kind} is a word such as "kernel". */
    public static <T> T pick(
            String kind, String given, Collection<T> choices, Function<T, String> nameOf) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(given))
                .findFirst()
                .orElseThrow(() -> unknown(kind, given, choices.stream().map(nameOf).toList()));
    }

    /** The choices of those names, each once. */
    public static <T> List<T> pickAll(
            String kind, List<String> given, Collection<T> choices, Function<T, String> nameOf) {
        return given.stream().map(name -> pick(kind, name, choices, nameOf)).distinct().toList();
    }

    public static ToolException unknown(String kind, String given, Collection<String> valid) {
        String shown = given.substring(0, Math.min(given.length(), LONGEST_NAME));
        String nearest = String.join(", ", nearest(shown, valid));
        return new ToolException("unknown " + kind + " '" + shown + "'; nearest: " + nearest);
    }

    private static List<String> nearest(String given, Collection<String> valid) {
        String typed = given.toLowerCase(Locale.ROOT);
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        Comparator<String> containing = Comparator.comparing(name -> !name.contains(typed));
        Comparator<String> nearness = containing.thenComparing(name -> edits.apply(typed, name));
        return valid.stream().sorted(nearness).limit(SUGGESTIONS).toList();
    }
}
