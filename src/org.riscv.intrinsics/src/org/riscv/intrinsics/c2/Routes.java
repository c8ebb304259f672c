package org.riscv.intrinsics.c2;

import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways to a stub that C2 does not build: from the interpreter, from C1, and for long input.
 *
 * <p>Opening them redefines the JDK's classes. That also throws away all code that was compiled
 * from those classes before, which would never have called our stubs.
 */
public final class Routes {
    private final Cpu cpu;
    private final Placement placement;
    private final Instrumentation instrumentation;
    private final NativeEntry.Jvm jvm;
    private final NativeMethods natives;
    private final Map<String, ClassRewriter> rewriters = new LinkedHashMap<>();
    private final List<JdkNative> jdkNatives = new ArrayList<>();

    /** A bound method that is native itself, and so has no body to rewrite. */
    private record JdkNative(Class<?> owner, JdkMethod method, long entry) {}

    Routes(Cpu cpu, Placement placement, Symbols symbols, Instrumentation instrumentation)
            throws Declined {
        this.instrumentation = instrumentation;
        this.cpu = cpu;
        this.placement = placement;
        natives = new NativeMethods(cpu, symbols, instrumentation);
        jvm = natives.jvm();
    }

    /**
     * Builds the ways to an intrinsic's stub, and tries them. No call of the JDK's takes them yet.
     *
     * @param servesC2 whether C2 will have no call of its own to the stub
     */
    void prepare(Intrinsic intrinsic, long stub, boolean servesC2) throws Declined {
        Binding binding = intrinsic.binding();
        JdkMethod method = binding.method();
        ClassRewriter rewriter = rewriterOf(method.className());
        boolean isNative = rewriter.isNative(method);
        Bridge bridge = new Bridge(intrinsic, rewriter.isVirtual(method), servesC2);
        long entry = nativeEntry(binding.stub().orElseThrow().routine(), binding, stub);
        if (isNative) {
            requireOwnOrder(binding);
        }
        Class<?> defined = defineInBootLoader(bridge.className(), bridge.classFile());
        natives.bind(defined, Bridge.STUB, bridge.stubType(), entry);
        Trial.require(intrinsic, defined);
        rewriter.add(bridge, intrinsic.isInC1());
        if (isNative) {
            jdkNatives.add(new JdkNative(rewriter.type(), method, entry));
        }
    }

    /** A native method is bound to the function itself, so it must have just its parameters. */
    private static void requireOwnOrder(Binding binding) throws Declined {
        List<String> carried = new ArrayList<>();
        for (Binding.Passed passed : binding.passedToStub()) {
            carried.add(passed.source().parameter());
            carried.add(passed.source().offset());
        }
        carried.removeAll(List.of(""));
        if (!carried.equals(binding.method().parameters())) {
            throw new Declined(binding.method() + " is native, and does not take " + carried);
        }
    }

    /**
     * {@linkplain #define Defines} a class, and has one of its native methods run a kernel. That is
     * for work that HotSpot has no slot for.
     */
    public Class<?> defineWith(Binding binding, Kernel kernel) throws Declined {
        requireOwnOrder(binding);
        JdkMethod method = binding.method();
        KernelCode code = kernel.generate(cpu);

        byte[] function = code.asFunction(true).link().bytes();
        long stub = placement.place("rvi " + kernel.name(), function, code.frameBytes());
        Class<?> callee = define(method.className());
        natives.bind(
                callee,
                method.name(),
                method.descriptor(),
                nativeEntry(kernel.name(), binding, stub));
        return callee;
    }

    /** Puts a class of a {@code boot} package where the JDK can call it. */
    public static Class<?> define(String className) throws Declined {
        String file = className.replace('.', '/') + ".class";
        try (InputStream in = Routes.class.getClassLoader().getResourceAsStream(file)) {
            Class<?> callee = defineInBootLoader(className, in.readAllBytes());
            SharedSecrets.getJavaLangAccess()
                    .addReads(Object.class.getModule(), callee.getModule());
            return callee;
        } catch (IOException e) {
            throw new Declined("rvi's own jar can't be read", e);
        }
    }

    public Cpu cpu() {
        return cpu;
    }

    public ClassRewriter rewriterOf(String className) throws Declined {
        ClassRewriter rewriter = rewriters.get(className);
        if (rewriter == null) {
            rewriter = new ClassRewriter(className);
            rewriters.put(className, rewriter);
        }
        return rewriter;
    }

    private long nativeEntry(String name, Binding binding, long stub) throws Declined {
        return placement.place(
                "rvi-jni " + name,
                new NativeEntry(cpu, jvm, binding).function(stub).link().bytes(),
                NativeEntry.FRAME_BYTES);
    }

    private static Class<?> defineInBootLoader(String name, byte[] classFile) {
        return SharedSecrets.getJavaLangAccess().defineClass(null, name, classFile, null, "rvi");
    }

    /** The classes that are rewritten since this was last asked. */
    List<ClassDefinition> definitions() {
        List<ClassDefinition> definitions = new ArrayList<>();
        for (ClassRewriter rewriter : rewriters.values()) {
            if (rewriter.hasChanged()) {
                definitions.add(rewriter.rewritten());
            }
        }
        return definitions;
    }

    /** Opens all that were prepared, or none. */
    void open(List<ClassDefinition> definitions) throws Declined {
        ClassRewriter.redefine(instrumentation, definitions);
        for (JdkNative one : jdkNatives) {
            natives.bind(one.owner(), one.method().name(), one.method().descriptor(), one.entry());
        }
        jdkNatives.clear();
    }
}
