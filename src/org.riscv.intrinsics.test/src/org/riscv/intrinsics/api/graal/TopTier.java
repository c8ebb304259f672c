package org.riscv.intrinsics.api.graal;

import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.runtime.JVMCI;

import org.riscv.intrinsics.api.Diagnostics;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

import javax.management.JMException;

/** On riscv64, asks for Graal's code, and says what there is by the JVM's own list. */
public final class TopTier {
    private static final int MAX_ROUNDS = 150;

    private TopTier() {}

    /** The compile id of each method's top-tier code that is in use. */
    static Map<String, String> ids() throws JMException {
        Map<String, String> ids = new TreeMap<>();
        for (String line : Diagnostics.run("compilerCodelist").split("\n")) {
            String[] words = line.split(" ");
            if (words.length > 3 && words[1].equals("4") && words[2].equals("0")) {
                ids.put(words[3], words[0]);
            }
        }
        return ids;
    }

    /** Repeats some work until the method has top-tier code. */
    static void heat(String method, Runnable work) throws JMException, InterruptedException {
        for (int round = 0; !ids().containsKey(method); round++) {
            require(round < MAX_ROUNDS, method + " was not compiled");
            for (int i = 0; i < 20_000; i++) {
                work.run();
            }
            Thread.sleep(1000);
        }
    }

    /** Those of {@code CLASS::NAME}, with their descriptors if it goes on with the start of one. */
    public static List<Method> named(String name) throws ClassNotFoundException {
        String[] parts = name.split("::");
        List<Method> found = new ArrayList<>();
        for (Method method : Class.forName(parts[0]).getDeclaredMethods()) {
            String own =
                    method.getName()
                            + MethodType.methodType(
                                            method.getReturnType(), method.getParameterTypes())
                                    .descriptorString();
            if (own.startsWith(parts[1].contains("(") ? parts[1] : parts[1] + "(")
                    && !method.isBridge()) {
                found.add(method);
            }
        }
        require(!found.isEmpty(), "there is no " + name);
        return found;
    }

    /** Compiles it whole and with no profile, and requires a kernel in the code, or none. */
    @SuppressWarnings("unchecked")
    public static InstalledCode compile(Method method, boolean withKernel) throws IOException {
        InstalledCode code =
                ((Function<Executable, InstalledCode>) JVMCI.getRuntime().getCompiler())
                        .apply(method);
        long start = code.getStart();
        byte[] bytes = code.getCode();
        if (start == 0 || bytes == null) {
            // A method that is hot has been compiled at HotSpot's request too, which replaced ours.
            return compile(method, withKernel);
        }
        boolean hasOne =
                Files.readAllLines(Path.of(System.getProperty("rvi.code.log"))).stream()
                        .map(line -> Long.decode(line.split(" ")[0]) - start)
                        .anyMatch(offset -> offset >= 0 && offset < bytes.length);
        require(hasOne == withKernel, method + (hasOne ? " has a kernel" : " has no kernel"));
        return code;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
