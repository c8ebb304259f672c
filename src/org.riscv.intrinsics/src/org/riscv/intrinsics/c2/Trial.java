package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Sample;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Holds a stub to the JDK's own method, on a {@link Sample}, before anything else calls it. */
final class Trial {
    private Trial() {}

    /** Declines unless the bridge's method gives the JDK's answer. */
    static void require(Intrinsic intrinsic, Class<?> bridge) throws Declined {
        Binding binding = intrinsic.binding();
        Algorithm algorithm = Catalog.algorithmOf(intrinsic);
        try {
            Object[] expected = new Sample(algorithm, binding).byJdk().toArray();
            for (Method method : bridge.getDeclaredMethods()) {
                if (!Modifier.isNative(method.getModifiers())
                        && !Arrays.deepEquals(
                                expected, new Sample(algorithm, binding).by(method).toArray())) {
                    throw new Declined(
                            "its stub and the JDK give different answers to a known input");
                }
            }
        } catch (InvocationTargetException e) {
            throw new Declined("a known input threw " + e.getCause(), e);
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK's classes are not as rvi knows them", e);
        }
    }

    /**
     * Whether one answer vouches for all. It does not where a kernel counts on its callers for the
     * sizes of arrays or the ranges of numbers.
     */
    static boolean suffices(Intrinsic intrinsic) throws Declined {
        try {
            return !intrinsic.binding().contract().isSized()
                    && new Sample(Catalog.algorithmOf(intrinsic), intrinsic.binding()).isExact();
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK's classes are not as rvi knows them", e);
        }
    }
}
