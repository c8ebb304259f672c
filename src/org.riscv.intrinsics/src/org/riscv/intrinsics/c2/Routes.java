package org.riscv.intrinsics.c2;

import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.Native;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.Modifier;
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
final class Routes {
    private final Cpu cpu;
    private final CodeCache cache;
    private final Symbols symbols;
    private final NativeEntry.Jvm jvm;
    private final NativeMethods natives;
    private final Map<String, ClassRewriter> rewriters = new LinkedHashMap<>();
    private final List<JdkNative> jdkNatives = new ArrayList<>();

    /** A bound method that is native itself, and so has no body to rewrite. */
    private record JdkNative(Class<?> owner, Binding binding, long entry) {}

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

    /** Builds the ways to the stub for one of its intrinsics. No call takes them yet. */
    void prepare(Stub stub, Intrinsic intrinsic) throws Declined {
        Binding binding = Binding.of(intrinsic);
        if (binding.sources().size() != stub.parameters().size()) {
            throw new IllegalStateException(intrinsic + " must bind " + stub.parameters());
        }
        ClassRewriter rewriter = rewriterOf(binding.className());
        int modifiers = rewriter.modifiersOf(binding.methodName(), binding.descriptor());
        Bridge bridge = new Bridge(binding, !Modifier.isStatic(modifiers));
        long slot = symbols.address(Symbols.field(stub.routine()));
        long entry = nativeEntry(intrinsic, binding.sources(), slot);
        Class<?> defined = defineInBootLoader(bridge.className(), bridge.classFile());
        natives.bind(defined, Bridge.STUB, bridge.stubType().descriptorString(), entry);
        rewriter.add(bridge);
        if (Modifier.isNative(modifiers)) {
            jdkNatives.add(new JdkNative(rewriter.type(), binding, entry));
        }
    }

    /**
     * Builds the way to a function that does ChaCha20 in one pass, which HotSpot has no slot for.
     */
    void prepareFusedChaCha20(long function) throws Declined {
        Hook hook = ChaCha20Prologue.HOOK;
        ClassRewriter rewriter = rewriterOf(hook.className());
        if (Modifier.isStatic(rewriter.modifiersOf(hook.methodName(), hook.descriptor()))) {
            throw new Declined("this JDK's " + hook.methodName() + " is static");
        }
        ChaCha20Prologue prologue = new ChaCha20Prologue();
        long slot = Native.keep(new byte[Long.BYTES], Long.BYTES);
        Native.UNSAFE.putLong(slot, function);
        long entry = nativeEntry(hook.intrinsic(), ChaCha20Prologue.STUB_SOURCES, slot);
        String file = ChaCha20Prologue.CALLEE.replace('.', '/') + ".class";
        Class<?> callee;
        try (InputStream in = Routes.class.getClassLoader().getResourceAsStream(file)) {
            callee = defineInBootLoader(ChaCha20Prologue.CALLEE, in.readAllBytes());
        } catch (IOException e) {
            throw new Declined("rvi's own jar can't be read", e);
        }
        SharedSecrets.getJavaLangAccess().addReads(Object.class.getModule(), callee.getModule());
        natives.bind(callee, Bridge.STUB, ChaCha20Prologue.STUB_TYPE, entry);
        try {
            ((Runnable) Native.UNSAFE.allocateInstance(callee)).run();
        } catch (InstantiationException e) {
            throw new Declined(callee + " can't be made", e);
        }
        rewriter.prepend(hook.methodName(), hook.descriptor(), prologue);
    }

    private ClassRewriter rewriterOf(String className) throws Declined {
        ClassRewriter rewriter = rewriters.get(className);
        if (rewriter == null) {
            rewriter = new ClassRewriter(className);
            rewriters.put(className, rewriter);
        }
        return rewriter;
    }

    private long nativeEntry(Intrinsic intrinsic, List<Source> sources, long slot) throws Declined {
        return cache.place(
                "rvi-jni " + intrinsic.hotSpotName(),
                new NativeEntry(cpu, jvm, sources).function(slot).link().bytes(),
                NativeEntry.FRAME_BYTES);
    }

    private static Class<?> defineInBootLoader(String name, byte[] classFile) {
        return SharedSecrets.getJavaLangAccess().defineClass(null, name, classFile, null, "rvi");
    }

    /** The rewritten classes. */
    List<ClassDefinition> definitions() {
        List<ClassDefinition> definitions = new ArrayList<>();
        for (ClassRewriter rewriter : rewriters.values()) {
            if (rewriter.isNeeded()) {
                definitions.add(rewriter.rewritten());
            }
        }
        return definitions;
    }

    /** Opens all that were prepared, or none. Their stubs must be in their slots. */
    void open(Instrumentation instrumentation, List<ClassDefinition> definitions) throws Declined {
        ClassRewriter.redefine(instrumentation, definitions);
        for (JdkNative method : jdkNatives) {
            Binding binding = method.binding();
            natives.bind(
                    method.owner(), binding.methodName(), binding.descriptor(), method.entry());
        }
    }
}
