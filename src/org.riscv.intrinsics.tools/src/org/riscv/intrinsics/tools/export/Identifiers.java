package org.riscv.intrinsics.tools.export;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Gives things distinct names in the style of C: {@code keyWords} becomes {@code key_words}. */
final class Identifiers {
    private final Map<Object, String> names = new LinkedHashMap<>();
    private final Set<String> taken = new HashSet<>();

    static String snakeCase(String name) {
        return name.replaceAll("([a-z0-9])([A-Z])", "$1_$2")
                .replaceAll("[^A-Za-z0-9]+", "_")
                .toLowerCase(Locale.ROOT);
    }

    /** The same name for the same thing each time: {@code wanted}, with a number if it is taken. */
    String of(Object thing, String wanted) {
        return names.computeIfAbsent(thing, unused -> unique(wanted));
    }

    /** All that has a name, in the order of naming. */
    Map<Object, String> all() {
        return names;
    }

    private String unique(String wanted) {
        String name = wanted;
        for (int i = 2; !taken.add(name); i++) {
            name = wanted + "_" + i;
        }
        return name;
    }
}
