package org.riscv.intrinsics.c2;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IF_ICMPLE;
import static org.objectweb.asm.Opcodes.NOP;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.Chunks;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
public final class ClassRewriter {
    /** The default of {@code C1MaxInlineSize}. */
    private static final int MOST_INLINED_BY_C1 = 35;

    private final Class<?> type;
    private final ClassOutline outline;

    /** This and the next three go by a method's name and descriptor. */
    private final Map<String, List<Consumer<Bytecode>>> prologues = new HashMap<>();

    private final Map<String, Consumer<Bytecode>> epilogues = new HashMap<>();

    /** The methods whose ranges or length C2 takes on trust. */
    private final Map<String, List<Bridge>> tested = new HashMap<>();

    /** Those that need no test, and that C1 has no intrinsic for. */
    private final Set<String> untested = new HashSet<>();

    private boolean hasChanged;

    public ClassRewriter(String className) throws Declined {
        String file = className.replace('.', '/') + ".class";
        try (InputStream in = Object.class.getModule().getResourceAsStream(file)) {
            type = Class.forName(className, false, null);
            outline = new ClassOutline(in.readAllBytes());
        } catch (ClassNotFoundException | IOException e) {
            throw new Declined("this JDK's " + className + " can't be read", e);
        }
    }

    private static String keyOf(JdkMethod method) {
        return method.name() + method.descriptor();
    }

    /** The modifiers of a method. Declines unless this class has it, and keeps it from programs. */
    private int modifiersOf(JdkMethod wanted) throws Declined {
        ClassOutline.Method method = outline.method(keyOf(wanted));
        if (method == null
                || Modifier.isStatic(method.modifiers()) != wanted.isStatic()
                || ((method.modifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                        && type.getModule().isExported(type.getPackageName()))) {
            throw new Declined("this JDK has no private method " + wanted);
        }
        return method.modifiers();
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
                !BoundCall.isChecked(binding)
                        || !binding.length().isConstant()
                        || binding.mayWorkLong();
        if (needsTests && !Modifier.isPrivate(modifiersOf(bound)) && Jdk.isKnown()) {
            throw new Declined("other classes of this JDK may call " + bound);
        }
        prepend(bound, bridge.detour());
        if (needsTests) {
            tested.putIfAbsent(keyOf(bound), new ArrayList<>());
            Objects.requireNonNull(tested.get(keyOf(bound))).add(bridge);
        } else if (!isInC1) {
            untested.add(keyOf(bound));
        }
    }

    /** Puts code at the start of a method's body. */
    public void prepend(JdkMethod method, Consumer<Bytecode> prologue) throws Declined {
        modifiersOf(method);
        prologues.putIfAbsent(keyOf(method), new ArrayList<>());
        Objects.requireNonNull(prologues.get(keyOf(method))).add(prologue);
        hasChanged = true;
    }

    /** Puts code before each return of a method that gives nothing. */
    public void append(JdkMethod method, Consumer<Bytecode> epilogue) throws Declined {
        modifiersOf(method);
        epilogues.put(keyOf(method), epilogue);
        hasChanged = true;
    }

    /** Whether it has more to do than when it last rewrote the class. */
    boolean hasChanged() {
        return hasChanged;
    }

    public ClassDefinition rewritten() {
        hasChanged = false;
        ClassWriter writer = new ClassWriter(outline.reader(), ClassWriter.COMPUTE_FRAMES);
        outline.reader().accept(new Members(writer), ClassReader.SKIP_FRAMES);
        return new ClassDefinition(type, outline.withOwnVersion(writer.toByteArray()));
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

    /** A method that goes straight to the writer is copied, and never decoded. */
    private final class Members extends ClassVisitor {
        private final Set<Integer> testedCalls = outline.referencesTo(tested.keySet());
        private final Set<Integer> untestedCalls = outline.referencesTo(untested);

        Members(ClassWriter writer) {
            super(Opcodes.ASM9, writer);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor out = super.visitMethod(access, name, descriptor, signature, thrown);
            ClassOutline.Method method = Objects.requireNonNull(outline.method(name + descriptor));
            List<Consumer<Bytecode>> first = prologues.getOrDefault(name + descriptor, List.of());
            int padding = MOST_INLINED_BY_C1 + 1 - method.codeLength();
            padding = padding > 0 && outline.mayCall(method, untestedCalls) ? padding : 0;
            Consumer<Bytecode> last = epilogues.get(name + descriptor);
            boolean grows = !first.isEmpty() || last != null || padding > 0;
            return grows || outline.mayCall(method, testedCalls)
                    ? new Detours(out, method.locals(), first, last, padding)
                    : out;
        }
    }

    private final class Detours extends MethodVisitor {
        private final Bytecode code;
        private final List<Consumer<Bytecode>> first;
        private final @Nullable Consumer<Bytecode> last;
        private final int padding;

        Detours(
                MethodVisitor out,
                int locals,
                List<Consumer<Bytecode>> first,
                @Nullable Consumer<Bytecode> last,
                int padding) {
            super(Opcodes.ASM9, out);
            this.code = new Bytecode(out, locals);
            this.first = first;
            this.last = last;
            this.padding = padding;
        }

        @Override
        public void visitCode() {
            for (int i = 0; i < padding; i++) {
                code.op(NOP);
            }
            for (Consumer<Bytecode> prologue : first) {
                prologue.accept(code);
            }
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.RETURN && last != null) {
                last.accept(code);
            }
            super.visitInsn(opcode);
        }

        @Override
        public void visitMethodInsn(
                int opcode, String owner, String name, String descriptor, boolean isInterface) {
            List<Bridge> bridges = tested.get(name + descriptor);
            if (bridges != null && owner.equals(outline.reader().getClassName())) {
                test(opcode, bridges);
            } else {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        }

        /** Bridges that share a method serve different classes of receiver. */
        private void test(int opcode, List<Bridge> bridges) {
            Binding binding = bridges.getFirst().binding();
            BoundCall call = BoundCall.ofStack(code, binding);
            Label direct = new Label();
            Label done = new Label();
            if (binding.mayWorkLong() || !binding.length().isConstant()) {
                int most = Chunks.BYTES;
                for (Bridge bridge : bridges) {
                    most = Math.min(most, bridge.mostPastIt());
                }
                if (binding.mayWorkLong()) {
                    call.unlessWorkExceeds(most < Chunks.BYTES ? most : Chunks.MOST_STEPS, direct);
                } else {
                    call.loadLength();
                    code.constant(most).jump(IF_ICMPLE, direct);
                }
                for (Bridge bridge : bridges) {
                    Label next = new Label();
                    bridge.invoke(code, call.as(bridge.binding()), next);
                    code.jump(GOTO, done).bind(next);
                }
            }
            code.bind(direct);
            call.checkRanges();
            call.loadAll();
            code.invoke(opcode, binding.method()).bind(done);
        }
    }
}
