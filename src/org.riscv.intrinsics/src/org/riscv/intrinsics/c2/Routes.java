package org.riscv.intrinsics.c2;

import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Native;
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
    private final CodeCache cache;
    private final Symbols symbols;
    private final NativeEntry.Jvm jvm;
    private final NativeMethods natives;
    private final Map<String, ClassRewriter> rewriters = new LinkedHashMap<>();
    private final List<JdkNative> jdkNatives = new ArrayList<>();

    /** A bound method that is native itself, and so has no body to rewrite. */
    private record JdkNative(Class<?> owner, JdkMethod method, long entry) {}

    Routes(Cpu cpu, CodeCache cache, Symbols symbols) throws Declined {
        this.cpu = cpu;
        this.cache = cache;
        this.symbols = symbols;
        jvm =
                new NativeEntry.Jvm(
                        symbols.address(Symbols.PIN_ARRAY),
                        symbols.address(Symbols.UNPIN_ARRAY),
                        symbols.structs().offsetOf("JavaThread", "_jni_environment", "JNIEnv"));
        natives = new NativeMethods(cpu, symbols);
    }

    /** Builds the ways to an intrinsic's stub. No call takes them yet. */
    void prepare(Intrinsic intrinsic) throws Declined {
        Binding binding = intrinsic.binding();
        JdkMethod method = binding.method();
        ClassRewriter rewriter = rewriterOf(method.className());
        boolean isNative = rewriter.isNative(method);
        Bridge bridge = new Bridge(binding, rewriter.isVirtual(method));
        long slot = symbols.address(ElfSymbols.stubField(binding.stub().orElseThrow().routine()));
        long entry = nativeEntry(intrinsic.hotSpotName(), binding, slot);
        if (isNative) {
            requireOwnOrder(binding);
        }
        Class<?> defined = defineInBootLoader(bridge.className(), bridge.classFile());
        natives.bind(defined, Bridge.STUB, bridge.stubType().descriptorString(), entry);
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
     * Puts a class of a {@code boot} package where the JDK can call it, and has one of its native
     * methods run a kernel. That is for work that HotSpot has no slot for.
     */
    public Class<?> defineWith(Binding binding, Kernel kernel) throws Declined {
        requireOwnOrder(binding);
        JdkMethod method = binding.method();
        KernelCode code = kernel.generate(cpu);
        long slot = Native.keep(new byte[Long.BYTES], Long.BYTES);
        byte[] function = code.asFunction(true).link().bytes();
        Native.UNSAFE.putLong(
                slot, cache.place("rvi " + kernel.name(), function, code.frameBytes()));
        String file = method.className().replace('.', '/') + ".class";
        try (InputStream in = Routes.class.getClassLoader().getResourceAsStream(file)) {
            Class<?> callee = defineInBootLoader(method.className(), in.readAllBytes());
            SharedSecrets.getJavaLangAccess()
                    .addReads(Object.class.getModule(), callee.getModule());
            natives.bind(
                    callee,
                    method.name(),
                    method.descriptor(),
                    nativeEntry(kernel.name(), binding, slot));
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

    private long nativeEntry(String name, Binding binding, long slot) throws Declined {
        return cache.place(
                "rvi-jni " + name,
                new NativeEntry(cpu, jvm, binding).function(slot).link().bytes(),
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

    /** Opens all that were prepared, or none. Their stubs must be in their slots. */
    void open(Instrumentation instrumentation, List<ClassDefinition> definitions) throws Declined {
        ClassRewriter.redefine(instrumentation, definitions);
        for (JdkNative one : jdkNatives) {
            natives.bind(one.owner(), one.method().name(), one.method().descriptor(), one.entry());
        }
        jdkNatives.clear();
    }
}
