package org.riscv.intrinsics.graal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The classes whose ordinary methods Graal compiles, by the beginnings of their names. */
final class Selection implements Predicate<String> {
    /**
     * Graal can't inline a hot method that was left to C1. With these constructors left so, every
     * new object would escape.
     */
    private static final List<String> ROOTS = List.of("Ljava/lang/Object;", "Ljava/lang/Record;");

    private final List<String> prefixes = new ArrayList<>();

    /** Reads a list with commas, in which {@code *} stands for every class. */
    Selection(String list) {
        for (String prefix : list.split(",", -1)) {
            if (!prefix.isBlank()) {
                prefixes.add("L" + prefix.strip().replace("*", "").replace('.', '/'));
            }
        }
        if (!prefixes.isEmpty()) {
            prefixes.addAll(ROOTS);
        }
    }

    /** Takes JVMCI's name of a class. */
    @Override
    public boolean test(String className) {
        for (String prefix : prefixes) {
            if (className.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
