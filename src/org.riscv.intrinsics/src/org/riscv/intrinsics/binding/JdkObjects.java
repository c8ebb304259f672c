package org.riscv.intrinsics.binding;

import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;

/** Makes objects of the JDK's private classes, and looks inside them. */
public final class JdkObjects {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private JdkObjects() {}

    /** The class, which may not be initialised. */
    public static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(name, false, null);
    }

    public static Class<?> typeOf(String descriptor) throws ClassNotFoundException {
        String name = descriptor.replace('/', '.');
        return switch (name.charAt(0)) {
            case 'L' -> type(name.substring(1, name.length() - 1));
            default -> type("[" + name).getComponentType();
        };
    }

    /** Calls the constructor that takes these arguments. */
    public static Object create(String className, @Nullable Object... arguments)
            throws ReflectiveOperationException {
        return fitting(type(className).getDeclaredConstructors(), className, arguments)
                .newInstance(arguments);
    }

    /** Calls the method of the object's own class that has this name and takes these arguments. */
    public static void call(Object owner, String name, @Nullable Object... arguments)
            throws ReflectiveOperationException {
        fitting(owner.getClass().getDeclaredMethods(), name, arguments).invoke(owner, arguments);
    }

    private static <T extends Executable> T fitting(
            T[] all, String name, @Nullable Object[] arguments) throws NoSuchMethodException {
        for (T one : all) {
            Class<?>[] types = one.getParameterTypes();
            boolean fits = one.getName().equals(name) && types.length == arguments.length;
            for (int i = 0; fits && i < types.length; i++) {
                fits =
                        types[i].isPrimitive()
                                || arguments[i] == null
                                || types[i].isInstance(arguments[i]);
            }
            if (fits) {
                return opened(one);
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** Lets this project's code use a member of a class in {@code java.base}. */
    public static <T extends AccessibleObject & Member> T opened(T member) {
        SharedSecrets.getJavaLangAccess()
                .addOpens(
                        Object.class.getModule(),
                        member.getDeclaringClass().getPackageName(),
                        JdkObjects.class.getModule());
        member.setAccessible(true);
        return member;
    }

    /** What a field holds, which is an {@code int} or an object. */
    public static Object read(Object owner, JdkField field) throws Declined {
        expect(field.find().getDeclaringClass().isInstance(owner), field.className());
        Object value =
                field.descriptor().equals("I")
                        ? (Object) UNSAFE.getInt(owner, field.offset())
                        : UNSAFE.getReference(owner, field.offset());
        expect(value != null, field.className());
        return value;
    }

    /** The value of a constant {@code int}. */
    public static int constant(String className, String name) throws ReflectiveOperationException {
        Field field = type(className).getDeclaredField(name);
        if (field.getType() != int.class) {
            throw new NoSuchFieldException(name);
        }
        return UNSAFE.getInt(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field));
    }

    /** The bytes 0 to 15, for a key or a block whose place in an object is then known. */
    public static byte[] countingBytes() {
        byte[] bytes = new byte[16];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) i;
        }
        return bytes;
    }

    /** Declines unless something is laid out as it should be. */
    public static void expect(boolean holds, String what) throws Declined {
        if (!holds) {
            throw new Declined("this JVM lays " + what + " out in a way that rvi does not know");
        }
    }
}
