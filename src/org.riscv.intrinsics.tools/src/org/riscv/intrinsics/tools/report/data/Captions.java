package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The user's own words for a report.
 *
 * @param title empty for the usual one
 * @param labels what to call a configuration, by its name
 */
public record Captions(String title, List<String> notes, Map<String, String> labels) {
    public static final Captions NONE = new Captions("", List.of(), Map.of());

    public Captions {
        requireNonNull(title, "the captions have no title");
        notes = List.copyOf(notes);
        labels = new TreeMap<>(Map.copyOf(labels));
    }

    /** A later title or label replaces the earlier one, and notes add up. */
    public Captions with(Captions later) {
        Map<String, String> all = new TreeMap<>(labels);
        all.putAll(later.labels);
        return new Captions(
                later.title.isEmpty() ? title : later.title,
                Stream.concat(notes.stream(), later.notes.stream()).distinct().toList(),
                all);
    }
}
