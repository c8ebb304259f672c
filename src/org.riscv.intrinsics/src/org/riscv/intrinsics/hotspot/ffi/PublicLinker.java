package org.riscv.intrinsics.hotspot.ffi;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;

/** Does what {@link ShortcutLinker} does, more slowly, by means that every JDK has. */
@SuppressWarnings("restricted") // Each mode gives this class's module native access.
final class PublicLinker {
    private PublicLinker() {}

    static long find(String name) {
        return Linker.nativeLinker().defaultLookup().find(name).orElseThrow().address();
    }

    static MethodHandle link(MethodType type) {
        ValueLayout[] arguments = new ValueLayout[type.parameterCount() - 1];
        Arrays.fill(arguments, ValueLayout.JAVA_LONG);
        MethodHandle call =
                Linker.nativeLinker()
                        .downcallHandle(FunctionDescriptor.of(ValueLayout.JAVA_LONG, arguments));
        try {
            MethodType ofAddress = MethodType.methodType(MemorySegment.class, long.class);
            return MethodHandles.filterArguments(
                    call,
                    0,
                    MethodHandles.lookup().findStatic(MemorySegment.class, "ofAddress", ofAddress));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("MemorySegment.ofAddress is missing", e);
        }
    }
}
