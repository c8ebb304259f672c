package org.riscv.intrinsics.graal;

import java.util.ArrayList;
import java.util.List;

/** The classes whose ordinary methods Graal compiles, by the beginnings of their names. */
final class Selection {
    /** Compiling the compiler would keep it from the program. */
    private static final List<String> NEVER =
            List.of("Ljdk/graal/", "Lorg/graalvm/", "Ljdk/vm/ci/");

    private final List<String> prefixes = new ArrayList<>();

    /** Reads a list with commas, in which {@code *} stands for every class. */
    Selection(String list) {
        for (String prefix : list.split(",", -1)) {
            if (!prefix.isBlank()) {
                prefixes.add("L" + prefix.strip().replace("*", "").replace('.', '/'));
            }
        }
    }

    /** Takes JVMCI's name of a class. */
    boolean has(String className) {
        return begins(className, prefixes) && !begins(className, NEVER);
    }

    private static boolean begins(String name, List<String> beginnings) {
        for (String beginning : beginnings) {
            if (name.startsWith(beginning)) {
                return true;
            }
        }
        return false;
    }
}
