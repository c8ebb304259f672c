package org.riscv.intrinsics.hotspot.ffi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/** Calls C functions. Linking a downcall is slow, so one handle serves them all. */
public final class Downcall {
    /** The address of libc's {@code syscall}. */
    public static final long SYSCALL = find("syscall");

    private static final int ARGUMENTS = 7;
    private static final MethodHandle HANDLE = link();

    private Downcall() {}

    /** The address of a function of libc's. */
    public static long find(String name) {
        try {
            return ShortcutLinker.find(name);
        } catch (LinkageError unknownJdk) {
            return PublicLinker.find(name);
        }
    }

    private static MethodHandle link() {
        Class<?>[] parameters = new Class<?>[1 + ARGUMENTS];
        Arrays.fill(parameters, long.class);
        MethodType type = MethodType.methodType(long.class, parameters);
        try {
            return ShortcutLinker.link(type);
        } catch (Throwable unknownJdk) {
            return PublicLinker.link(type);
        }
    }

    /** Calls a function with up to seven integer arguments. */
    public static long call(long function, long... arguments) {
        return new Call(function, arguments).getAsLong();
    }

    /**
     * As {@link #call}, from a method of the JDK's. RegisterNatives writes a warning to the
     * program's standard output when any other code binds a method in one of the JDK's packages.
     */
    public static long callFromJdk(long function, long... arguments) {
        return OptionalLong.empty().orElseGet(new Call(function, arguments));
    }

    private static final class Call implements LongSupplier {
        private final long function;
        private final long[] arguments;

        Call(long function, long[] arguments) {
            this.function = function;
            this.arguments = Arrays.copyOf(arguments, ARGUMENTS);
        }

        @Override
        public long getAsLong() {
            long[] a = arguments;
            try {
                return (long)
                        HANDLE.invokeExact(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
            } catch (RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new LinkageError("a downcall threw", e);
            }
        }
    }
}
