package org.riscv.intrinsics.jit;

import static java.nio.charset.StandardCharsets.UTF_8;

import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCI;
import jdk.vm.ci.runtime.JVMCICompiler;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;

/** On riscv64, runs each requested method before and after Graal has compiled it. */
public final class Differential {
    static final String DONE = "done";

    private static final int TOP_TIER = 4;

    /** Each deoptimisation teaches Graal one thing, so a few tries give code that lasts. */
    private static final int TRIES = 5;

    /** A static method to compare with its compiled self, or just to run. */
    record Request(Class<?> owner, String method, boolean compares, Object[] arguments)
            implements Serializable {
        String encode() throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(this);
            }
            return Base64.getEncoder().encodeToString(bytes.toByteArray());
        }

        static Request decode(String line) throws IOException, ClassNotFoundException {
            return (Request)
                    new ObjectInputStream(
                                    new ByteArrayInputStream(Base64.getDecoder().decode(line)))
                            .readObject();
        }
    }

    private Differential() {}

    /** Prints nothing for a request but {@link #DONE}, unless something is wrong. */
    public static void main(String[] none) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            try {
                serve(Request.decode(line));
            } catch (AssertionError e) {
                System.out.println(e.getMessage());
            }
            System.out.println(DONE);
        }
    }

    private static void serve(Request request) throws IllegalAccessException {
        Method method = find(request.owner(), request.method());
        if (request.compares()) {
            compare(method, request.arguments());
        } else if (run(method, request.arguments())[0] instanceof Class<?> thrown) {
            throw new AssertionError(method.getName() + " threw " + thrown.getName());
        }
    }

    static void compare(Method method, Object... arguments) throws IllegalAccessException {
        List<Object[]> inputs =
                arguments.length > 0
                        ? List.<Object[]>of(arguments)
                        : EdgeValues.combinations(method.getParameterTypes());
        List<Object[]> expected = new ArrayList<>();
        for (Object[] input : inputs) {
            expected.add(run(method, input));
        }
        for (int i = 0; i < inputs.size(); i++) {
            String call = method + " of " + Arrays.deepToString(inputs.get(i));
            Object[] wanted = expected.get(i);
            int tries = 0;
            do {
                if (tries > 0) {
                    // A deoptimisation may have cleared the profile.
                    run(method, inputs.get(i));
                }
                compile(method);
                Object[] actual = run(method, inputs.get(i));
                if (!Arrays.deepEquals(wanted, actual)) {
                    throw new AssertionError(
                            call
                                    + " gives\n"
                                    + Arrays.deepToString(actual)
                                    + ", not\n"
                                    + Arrays.deepToString(wanted));
                }
            } while (!isCompiled(method) && ++tries < TRIES);
            // Graal may go on leaving a rare exception to the interpreter.
            require(tries < TRIES || wanted[0] instanceof Class, "no code outlasts " + call);
        }
    }

    /** The result or the exception's class, and the arguments afterwards. */
    private static Object[] run(Method method, Object[] input) throws IllegalAccessException {
        Object[] arguments = (Object[]) EdgeValues.copy(input);
        try {
            return new Object[] {method.invoke(null, arguments), arguments};
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof AssertionError failed) {
                throw failed;
            }
            return new Object[] {e.getCause().getClass(), arguments};
        }
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    static Method find(Class<?> owner, String name) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name) && Modifier.isStatic(method.getModifiers())) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new AssertionError(owner + " has no static method " + name);
    }

    private static HotSpotResolvedJavaMethod resolved(Executable method) {
        return (HotSpotResolvedJavaMethod)
                JVMCI.getRuntime().getHostJVMCIBackend().getMetaAccess().lookupJavaMethod(method);
    }

    static boolean isCompiled(Executable method) {
        return resolved(method).hasCompiledCodeAtLevel(TOP_TIER);
    }

    /** Whether Graal has compiled it for entry in the middle of a loop. */
    static boolean isReplaced(Executable method) {
        HotSpotResolvedJavaMethod found = resolved(method);
        return IntStream.range(0, found.getCodeSize())
                .anyMatch(bci -> found.hasCodeAtLevel(bci, TOP_TIER));
    }

    static void compile(Executable method) {
        if (isCompiled(method)) {
            return;
        }
        HotSpotCompilationRequest request =
                new HotSpotCompilationRequest(
                        resolved(method), JVMCICompiler.INVOCATION_ENTRY_BCI, 0);
        Object failure = JVMCI.getRuntime().getCompiler().compileMethod(request).getFailure();
        if (failure != null || !isCompiled(method)) {
            throw new AssertionError(method.getName() + " was not compiled: " + failure);
        }
    }
}
