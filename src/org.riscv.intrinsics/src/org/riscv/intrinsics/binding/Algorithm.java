package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The description of one algorithm, at the top of its folder. For {@code class Name}, these are
 * found by their names, so that a JVM loads none that it does not need:
 *
 * <ul>
 *   <li>{@code lab.NameReference} for the lab, and {@code lab.NameOperations} for {@code compare};
 *   <li>{@code graal.NamePlugins}, {@code c2.NameExtras} and {@code patch.NameAddition}, if a hook
 *       needs code of its own. {@code Extras} may be those of the class that it extends.
 * </ul>
 */
public abstract class Algorithm {
    private final List<Intrinsic> intrinsics;

    protected Algorithm(Intrinsic... intrinsics) {
        this.intrinsics = List.of(intrinsics);
    }

    /** Those of the running JDK. */
    public final List<Intrinsic> intrinsics() {
        return intrinsicsIn(Jdk.RUNNING);
    }

    /** One name may stand for several, each in JDKs of its own. */
    public final List<Intrinsic> intrinsicsOfAnyJdk() {
        return intrinsics;
    }

    public final List<Intrinsic> intrinsicsIn(int jdk) {
        List<Intrinsic> some = new ArrayList<>();
        for (Intrinsic intrinsic : intrinsics) {
            if (intrinsic.isIn(jdk)) {
                some.add(intrinsic);
            }
        }
        return some;
    }

    /** The contracts of its kernels. Unless it says otherwise, those that its intrinsics run. */
    public List<Contract> contracts() {
        return intrinsics.stream().flatMap(one -> one.contracts().stream()).distinct().toList();
    }

    /** Declines an intrinsic whose kernels would misread what this JDK keeps in its arrays. */
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {}

    /** Gives a call of an intrinsic's method whatever will not do as a {@link Sample} makes it. */
    public void complete(Sample sample, Binding binding)
            throws Declined, ReflectiveOperationException {}

    /** The algorithm with which this one gets hot, so that Graal compiles their hooks together. */
    public Class<? extends Algorithm> family() {
        return getClass();
    }

    /**
     * Whether Graal calls its larger kernels, which have too many callers to be inlined in each.
     */
    public boolean sharesKernels() {
        return false;
    }

    /** What to tell the user if an option of its own is wrong. */
    public Optional<String> complaint() {
        return Optional.empty();
    }

    /** One of the classes that are found by their names, as {@code user}'s loader sees it. */
    public final Optional<Class<?>> part(String folder, String suffix, Class<?> user) {
        return partOf(getClass(), folder, suffix, user);
    }

    /** The same, or else that of the class that it extends. */
    public final Optional<Class<?>> inheritedPart(String folder, String suffix, Class<?> user) {
        Optional<Class<?>> own = part(folder, suffix, user);
        Class<?> parent = getClass().getSuperclass();
        return own.isPresent() || parent == Algorithm.class
                ? own
                : partOf(parent, folder, suffix, user);
    }

    private static Optional<Class<?>> partOf(
            Class<?> type, String folder, String suffix, Class<?> user) {
        String name = type.getPackageName() + "." + folder + "." + type.getSimpleName() + suffix;
        try {
            return Optional.of(Class.forName(name, false, user.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName();
    }
}
