package org.riscv.intrinsics.binding;

import jdk.internal.misc.Unsafe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;

/** A private field of the JDK's, whose contents reach a kernel. */
public record JdkField(String className, String name, String descriptor) {
    /** Declines unless this JDK has it, as an instance field of this type. */
    public Field find() throws Declined {
        String missing = "this JDK has no field " + descriptor + " " + className + "." + name;
        try {
            Field field = JdkObjects.type(className).getDeclaredField(name);
            if (Modifier.isStatic(field.getModifiers())
                    || !field.getType().descriptorString().equals(descriptor)) {
                throw new Declined(missing);
            }
            return field;
        } catch (ReflectiveOperationException e) {
            throw new Declined(missing, e);
        }
    }

    /** Where it lies in its object. */
    public long offset() throws Declined {
        return Unsafe.getUnsafe().objectFieldOffset(find());
    }

    /** Whether every object of a type, given as a descriptor, has it. */
    public boolean isInEvery(String type) throws Declined {
        try {
            return find().getDeclaringClass().isAssignableFrom(JdkObjects.typeOf(type));
        } catch (ClassNotFoundException e) {
            throw new Declined("this JDK has no class " + type, e);
        }
    }

    /** Whether it is an array of arrays, of which a {@link Source} takes the first. */
    public boolean isNested() {
        return descriptor.startsWith("[[");
    }
}
