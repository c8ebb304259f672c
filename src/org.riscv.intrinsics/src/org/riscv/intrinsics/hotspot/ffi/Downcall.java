package org.riscv.intrinsics.hotspot.ffi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;

/** Calls C functions. Linking a downcall is slow, so one handle serves them all. */
public final class Downcall {
    /** The address of libc's {@code syscall}. */
    public static final long SYSCALL = find("syscall");

    private static final int ARGUMENTS = 7;
    private static final MethodHandle HANDLE = link();

    private Downcall() {}

    private static long find(String name) {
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
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        try {
            return (long) HANDLE.invokeExact(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("a downcall threw", e);
        }
    }
}
