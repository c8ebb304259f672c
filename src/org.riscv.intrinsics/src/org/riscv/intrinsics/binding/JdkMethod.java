package org.riscv.intrinsics.binding;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** A method of the JDK, with names for its parameters. A receiver is the first, {@code this}. */
public final class JdkMethod {
    public static final String THIS = "this";

    private static final List<String> PRIMITIVES =
            List.of("void", "boolean", "byte", "char", "short", "int", "long", "float", "double");

    private final String className;
    private final String declaration;
    private final boolean isStatic;
    private final String result;
    private final String name;
    private final List<String> parameters = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private final String descriptor;

    /**
     * Reads a declaration such as {@code static int update(int sum, byte[] data)}. A class that is
     * named without its package is in the method's own.
     */
    public JdkMethod(String className, String declaration) {
        this.className = className;
        this.declaration = declaration;
        int open = declaration.indexOf('(');
        String[] head = declaration.substring(0, open).split(" ");
        isStatic = head[0].equals("static");
        result = head[head.length - 2];
        name = head[head.length - 1];
        if (!isStatic) {
            parameters.add(THIS);
            types.add(descriptorOf(className));
        }
        StringBuilder own = new StringBuilder("(");
        for (String parameter :
                declaration.substring(open + 1, declaration.indexOf(')')).split(",")) {
            String[] words = parameter.trim().split(" ");
            if (words.length > 1) {
                parameters.add(words[1]);
                types.add(descriptorOf(words[0]));
                own.append(types.getLast());
            }
        }
        descriptor = own + ")" + descriptorOf(result);
    }

    private String descriptorOf(String type) {
        if (type.endsWith("[]")) {
            return "[" + descriptorOf(type.substring(0, type.length() - 2));
        }
        int primitive = PRIMITIVES.indexOf(type);
        if (primitive >= 0) {
            return "VZBCSIJFD".substring(primitive, primitive + 1);
        }
        int packageEnd = type.indexOf('.') < 0 ? className.lastIndexOf('.') + 1 : 0;
        return "L" + (className.substring(0, packageEnd) + type).replace('.', '/') + ";";
    }

    public String className() {
        return className;
    }

    public String classDescriptor() {
        return descriptorOf(className);
    }

    public String declaration() {
        return declaration;
    }

    public String name() {
        return name;
    }

    public String descriptor() {
        return descriptor;
    }

    public boolean isStatic() {
        return isStatic;
    }

    public boolean returnsInt() {
        return result.equals("int");
    }

    public List<String> parameters() {
        return parameters;
    }

    public int indexOf(String parameter) {
        int index = parameters.indexOf(parameter);
        if (index < 0) {
            throw new BindingException(name + " has no parameter " + parameter);
        }
        return index;
    }

    /** The descriptor of a parameter. */
    public String typeOf(String parameter) {
        return types.get(indexOf(parameter));
    }

    /** Declines unless this JDK has it. */
    public Method find() throws Declined {
        String missing = "this JDK has no method " + this;
        try {
            Class<?>[] wanted = new Class<?>[types.size() - (isStatic ? 0 : 1)];
            for (int i = 0; i < wanted.length; i++) {
                wanted[i] = JdkObjects.typeOf(types.get(isStatic ? i : i + 1));
            }
            Method method = JdkObjects.type(className).getDeclaredMethod(name, wanted);
            if (Modifier.isStatic(method.getModifiers()) != isStatic
                    || !method.getReturnType().descriptorString().equals(descriptorOf(result))) {
                throw new Declined(missing);
            }
            return method;
        } catch (ReflectiveOperationException e) {
            throw new Declined(missing, e);
        }
    }

    /** As HotSpot lists it: {@code java.util.List.get(I)Ljava/lang/Object;}. */
    @Override
    public String toString() {
        return className + "." + name + descriptor;
    }
}
