package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.Chunks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
import java.lang.classfile.MethodBuilder;
import java.lang.classfile.MethodElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.ConstantPoolBuilder;
import java.lang.classfile.constantpool.MethodRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Rewrites one class of the JDK's around its bound methods, in three ways:
 *
 * <ul>
 *   <li>A bound method's body starts by going to its {@link Bridge}. C2 never runs that body, as it
 *       calls the stub instead; the interpreter and C1 do.
 *   <li>A call of a bound method goes to the bridge if its input is longer than a chunk, since C2
 *       would pass it all to the stub with no poll. Work that can't be cut goes there too, as a
 *       safepoint does not wait for JNI.
 *   <li>A small caller is padded until C1 no longer inlines it. It is as hot as the stub, so C2
 *       soon compiles it, and C1's code then reaches the stub through that and not through JNI.
 * </ul>
 */
public final class ClassRewriter implements Consumer<ClassBuilder> {
    private static final int FIRST_INVOKE = Opcode.INVOKEVIRTUAL.bytecode();
    private static final int LAST_INVOKE = Opcode.INVOKESTATIC.bytecode();

    /** The default of {@code C1MaxInlineSize}. */
    private static final int MOST_INLINED_BY_C1 = 35;

    private final Class<?> type;
    private final ClassModel model;
    private final Map<String, List<Consumer<CodeBuilder>>> prologues = new HashMap<>();

    /**
     * By their index in the constant pool, the methods whose ranges or length C2 takes on trust.
     */
    private final Map<Integer, List<Bridge>> tested = new HashMap<>();

    /** The same, for those that need no test, and that C1 has no intrinsic for. */
    private final Set<Integer> untested = new HashSet<>();

    private boolean hasChanged;

    public ClassRewriter(String className) throws Declined {
        String file = className.replace('.', '/') + ".class";
        try (InputStream in = Object.class.getModule().getResourceAsStream(file)) {
            type = Class.forName(className, false, null);
            model = ClassFile.of().parse(in.readAllBytes());
        } catch (ClassNotFoundException | IOException e) {
            throw new Declined("this JDK's " + className + " can't be read", e);
        }
    }

    /** The modifiers of a method. Declines unless this class has it, and keeps it from programs. */
    private int modifiersOf(JdkMethod wanted) throws Declined {
        for (MethodModel method : model.methods()) {
            int modifiers = method.flags().flagsMask();
            if (keyOf(method).equals(wanted.name() + wanted.descriptor())
                    && ((modifiers & (ClassFile.ACC_PUBLIC | ClassFile.ACC_PROTECTED)) == 0
                            || !type.getModule().isExported(type.getPackageName()))
                    && Modifier.isStatic(modifiers) == wanted.isStatic()) {
                return modifiers;
            }
        }
        throw new Declined("this JDK has no private method " + wanted);
    }

    boolean isNative(JdkMethod method) throws Declined {
        return Modifier.isNative(modifiersOf(method));
    }

    /**
     * Whether it overrides a method that is called on many classes, which here is to be protected.
     */
    boolean isVirtual(JdkMethod method) throws Declined {
        return !method.isStatic() && Modifier.isProtected(modifiersOf(method));
    }

    Class<?> type() {
        return type;
    }

    void add(Bridge bridge, boolean isInC1) throws Declined {
        Binding binding = bridge.binding();
        JdkMethod bound = binding.method();
        boolean needsTests =
                !binding.isCheckedByCallers()
                        || !binding.length().isConstant()
                        || binding.mayWorkLong();
        if (needsTests && !Modifier.isPrivate(modifiersOf(bound))) {
            throw new Declined("other classes of this JDK may call " + bound);
        }
        prepend(bound, bridge.detour());
        if (!needsTests && isInC1) {
            return;
        }
        for (PoolEntry entry : model.constantPool()) {
            if (entry instanceof MethodRefEntry method
                    && method.name().equalsString(bound.name())
                    && method.type().equalsString(bound.descriptor())
                    && method.owner().equals(model.thisClass())) {
                if (needsTests) {
                    tested.putIfAbsent(method.index(), new ArrayList<>());
                    tested.get(method.index()).add(bridge);
                } else {
                    untested.add(method.index());
                }
            }
        }
    }

    /** Puts code at the start of a method's body. */
    public void prepend(JdkMethod method, Consumer<CodeBuilder> prologue) throws Declined {
        var _ = modifiersOf(method);
        String key = method.name() + method.descriptor();
        prologues.putIfAbsent(key, new ArrayList<>());
        prologues.get(key).add(prologue);
        hasChanged = true;
    }

    /** Whether it has more to do than when it last rewrote the class. */
    boolean hasChanged() {
        return hasChanged;
    }

    /** Builds and does not transform, since that would have the JVM link a dozen lambdas. */
    public ClassDefinition rewritten() {
        hasChanged = false;
        ConstantPoolBuilder pool = ConstantPoolBuilder.of(model);
        return new ClassDefinition(type, ClassFile.of().build(model.thisClass(), pool, this));
    }

    /** Puts all the rewritten classes in place, or none. */
    public static void redefine(Instrumentation instrumentation, List<ClassDefinition> definitions)
            throws Declined {
        try {
            instrumentation.redefineClasses(definitions.toArray(new ClassDefinition[0]));
        } catch (ClassNotFoundException
                | UnmodifiableClassException
                | UnsupportedOperationException
                | LinkageError e) {
            throw new Declined("the JDK's classes can't be redefined", e);
        }
    }

    @Override
    public void accept(ClassBuilder builder) {
        for (ClassElement element : model) {
            if (element instanceof MethodModel method && changes(method)) {
                int flags = method.flags().flagsMask();
                builder.withMethod(
                        method.methodName(), method.methodType(), flags, new Rewrite(method));
            } else {
                builder.with(element);
            }
        }
    }

    /**
     * Decoding every method would slow the agent's start, so this looks at the bytes. One that only
     * seems to be a call costs nothing but time.
     */
    private boolean changes(MethodModel method) {
        if (!(method.code().orElse(null) instanceof CodeAttribute code)) {
            return false;
        }
        return prologues.containsKey(keyOf(method))
                || calls(code, tested.keySet())
                || isWrapper(code);
    }

    private boolean isWrapper(CodeAttribute code) {
        return code.codeLength() <= MOST_INLINED_BY_C1 && calls(code, untested);
    }

    private static boolean calls(CodeAttribute code, Set<Integer> methods) {
        byte[] bytes = code.codeArray();
        for (int at = 0; at + 2 < bytes.length; at++) {
            int opcode = bytes[at] & 0xff;
            if (opcode >= FIRST_INVOKE
                    && opcode <= LAST_INVOKE
                    && methods.contains(
                            (bytes[at + 1] & 0xff) << Byte.SIZE | (bytes[at + 2] & 0xff))) {
                return true;
            }
        }
        return false;
    }

    private static String keyOf(MethodModel method) {
        return method.methodName().stringValue() + method.methodType().stringValue();
    }

    private final class Rewrite implements Consumer<MethodBuilder> {
        private final MethodModel method;

        Rewrite(MethodModel method) {
            this.method = method;
        }

        @Override
        public void accept(MethodBuilder builder) {
            for (MethodElement element : method) {
                if (element instanceof CodeAttribute code) {
                    builder.withCode(
                            new Detours(
                                    code,
                                    prologues.getOrDefault(keyOf(method), List.of()),
                                    tested,
                                    isWrapper(code)));
                } else {
                    builder.with(element);
                }
            }
        }
    }

    private record Detours(
            CodeAttribute body,
            List<Consumer<CodeBuilder>> prologues,
            Map<Integer, List<Bridge>> tested,
            boolean pads)
            implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            // New locals go above the method's own.
            for (int taken = 0; taken < body.maxLocals(); ) {
                taken = code.allocateLocal(TypeKind.INT) + 1;
            }
            for (int size = body.codeLength(); pads && size <= MOST_INLINED_BY_C1; size++) {
                code.nop();
            }
            for (Consumer<CodeBuilder> prologue : prologues) {
                prologue.accept(code);
            }
            for (CodeElement element : body) {
                List<Bridge> bridges =
                        element instanceof InvokeInstruction call
                                ? tested.get(call.method().index())
                                : null;
                if (bridges != null) {
                    test(code, element, bridges);
                } else {
                    code.with(element);
                }
            }
        }

        /** Bridges that share a method serve different classes of receiver. */
        private static void test(CodeBuilder code, CodeElement invoke, List<Bridge> bridges) {
            Binding binding = bridges.getFirst().binding();
            BoundCall call = BoundCall.ofStack(code, binding);
            Label direct = code.newLabel();
            Label done = code.newLabel();
            if (binding.mayWorkLong() || !binding.length().isConstant()) {
                if (binding.mayWorkLong()) {
                    call.unlessWorkExceeds(Chunks.MOST_STEPS, direct);
                } else {
                    call.loadLength();
                    code.loadConstant(Chunks.BYTES).if_icmple(direct);
                }
                for (Bridge bridge : bridges) {
                    Label next = code.newLabel();
                    bridge.invoke(code, call.as(bridge.binding()), next);
                    code.goto_(done).labelBinding(next);
                }
            }
            code.labelBinding(direct);
            call.checkRanges();
            call.loadAll();
            code.with(invoke).labelBinding(done);
        }
    }
}
