package org.riscv.intrinsics.hotspot.ffi;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/** Calls C functions. Linking a downcall is slow, so one handle serves them all. */
@SuppressWarnings("restricted") // Each mode gives this class's module native access.
public final class Downcall {
    /** The address of libc's {@code syscall}. */
    public static final long SYSCALL =
            Linker.nativeLinker().defaultLookup().findOrThrow("syscall").address();

    private static final int ARGUMENTS = 7;
    private static final MethodHandle HANDLE = link();

    private Downcall() {}

    private static MethodHandle link() {
        ValueLayout[] arguments = new ValueLayout[ARGUMENTS];
        Arrays.fill(arguments, ValueLayout.JAVA_LONG);
        return Linker.nativeLinker()
                .downcallHandle(FunctionDescriptor.of(ValueLayout.JAVA_LONG, arguments));
    }

    /** Calls a function with up to seven integer arguments. */
    public static long call(long function, long... arguments) {
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        try {
            return (long)
                    HANDLE.invokeExact(
                            MemorySegment.ofAddress(function),
                            a[0],
                            a[1],
                            a[2],
                            a[3],
                            a[4],
                            a[5],
                            a[6]);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("a downcall threw", e);
        }
    }
}
