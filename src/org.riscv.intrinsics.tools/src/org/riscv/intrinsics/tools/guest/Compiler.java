package org.riscv.intrinsics.tools.guest;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** In mode graal, has the methods that {@code CLASS::METHOD} names compiled at once. */
public final class Compiler {
    /** What the JVM needs. */
    public static final String EXPORT =
            "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=ALL-UNNAMED";

    private Compiler() {}

    @SuppressWarnings("ReturnValueIgnored")
    public static void main(String[] args) throws ReflectiveOperationException {
        String[] names = args[0].split("::", 2);
        List<Executable> methods = new ArrayList<>();
        try {
            Class<?> owner = Class.forName(names[0], false, Compiler.class.getClassLoader());
            boolean constructs = names[1].equals("<init>");
            for (Executable one :
                    constructs ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
                boolean hasCode = (one.getModifiers() & (Modifier.ABSTRACT | Modifier.NATIVE)) == 0;
                if (hasCode && (constructs || one.getName().equals(names[1]))) {
                    methods.add(one);
                }
            }
        } catch (ClassNotFoundException e) {
            fail("there is no class " + names[0] + " on the class path");
        }
        if (methods.isEmpty()) {
            fail("its class has no method of that name with bytecode");
        }
        for (Executable method : methods) {
            compiler().apply(method);
        }
    }

    @SuppressWarnings("unchecked")
    private static Function<Executable, ?> compiler() throws ReflectiveOperationException {
        Object runtime =
                Class.forName("jdk.vm.ci.runtime.JVMCI").getMethod("getRuntime").invoke(null);
        return (Function<Executable, ?>)
                Class.forName("jdk.vm.ci.runtime.JVMCIRuntime")
                        .getMethod("getCompiler")
                        .invoke(runtime);
    }

    private static void fail(String why) {
        System.err.println(why);
        System.exit(2);
    }
}
