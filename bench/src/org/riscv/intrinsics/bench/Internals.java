package org.riscv.intrinsics.bench;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Reaches Poly1305 and GHASH, which the JDK offers only as parts of its ciphers. */
final class Internals {
    static final String OPEN = "--add-opens=java.base/com.sun.crypto.provider=ALL-UNNAMED";

    private Internals() {}

    /** A handle whose result is typed as Object. */
    static MethodHandle constructor(String className, Class<?>... parameters) {
        try {
            Class<?> type = type(className);
            MethodHandle handle =
                    lookup(type)
                            .findConstructor(type, MethodType.methodType(void.class, parameters));
            return handle.asType(handle.type().changeReturnType(Object.class));
        } catch (ReflectiveOperationException e) {
            throw unreachable(className, e);
        }
    }

    /** A handle whose receiver is typed as Object. */
    static MethodHandle method(
            String className, Class<?> result, String name, Class<?>... parameters) {
        try {
            Class<?> type = type(className);
            MethodHandle handle =
                    lookup(type).findVirtual(type, name, MethodType.methodType(result, parameters));
            return handle.asType(handle.type().changeParameterType(0, Object.class));
        } catch (ReflectiveOperationException e) {
            throw unreachable(className, e);
        }
    }

    private static Class<?> type(String className) throws ClassNotFoundException {
        return Class.forName("com.sun.crypto.provider." + className);
    }

    private static MethodHandles.Lookup lookup(Class<?> type) throws IllegalAccessException {
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    }

    private static IllegalStateException unreachable(String className, Exception cause) {
        return new IllegalStateException(
                "cannot reach " + className + "; -jvmArgsPrepend must include " + OPEN, cause);
    }
}
