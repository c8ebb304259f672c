package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;

import org.riscv.intrinsics.binding.Declined;

/**
 * Finds the JDK's private classes and members, and says which is missing when a JDK has changed.
 */
final class JdkMembers {
    interface Search<T> {
        T get() throws Declined;
    }

    private JdkMembers() {}

    static <T> T orBailOut(Search<T> search) {
        try {
            return search.get();
        } catch (Declined e) {
            throw new PermanentBailoutException(e, "%s", e.getMessage());
        }
    }

    /** The class, initialised. */
    static Class<?> type(String className) {
        try {
            return Class.forName(className, true, null);
        } catch (ClassNotFoundException e) {
            throw new PermanentBailoutException(e, "this JDK has no class %s", className);
        }
    }
}
