package org.riscv.intrinsics.c2;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SWAP;
import static org.objectweb.asm.Opcodes.T_INT;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.hotspot.Chunks;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A class beside a bound method's own, private to its package, through which code of any tier
 * reaches the stub. For a cipher it amounts to this:
 *
 * <pre>
 * static int crypt(Mode mode, byte[] in, int inOffset, int length, ...) {
 *     int[] used = {mode.used};
 *     int result = length, left = length;
 *     do {
 *         int step = Math.min(left, Chunks.BYTES);
 *         stub(in, inOffset, ..., step, mode.counter, used);
 *         inOffset += step;
 *     } while ((left -= step) &gt; 0);
 *     mode.used = used[0];
 *     return result;
 * }
 *
 * static native int stub(...);
 * </pre>
 */
final class Bridge {
    /** The name of its native method. */
    static final String STUB = "stub";

    /** With no more work than this, the JDK's own code is done before JNI has reached a stub. */
    private static final int LEAST_STEPS = 64;

    /** The same for C2's code of the JDK's, in steps or in bytes of a checksum. */
    private static final int LEAST_FOR_C2 = 256;

    /** From so many bytes, JNI and our stub are done before HotSpot's own. */
    private static final int LEAST_FOR_HOTSPOTS_STUB = 1024;

    private final Binding binding;

    /**
     * The descriptor of its method: the bound method's, with any receiver as the first parameter.
     */
    private final String type;

    private final JdkField twin;
    private final boolean servesC2;

    /** Whether C2 may be calling a slower stub of HotSpot's own. */
    private final boolean outdoesHotSpot;

    private final String className;
    private final boolean isVirtual;
    private final List<Binding.Passed> passed;
    private final IdentityHashMap<JdkField, Long> offsets = new IdentityHashMap<>();

    /** The fields that an object on the way to them may lack. */
    private final Set<JdkField> doubtful = Collections.newSetFromMap(new IdentityHashMap<>());

    /** With {@code servesC2}, C2 has no call of its own to the stub. */
    Bridge(Intrinsic intrinsic, boolean isVirtual, boolean servesC2) throws Declined {
        this.servesC2 = servesC2;
        binding = intrinsic.binding();
        outdoesHotSpot =
                servesC2
                        && intrinsic.hasSlotIn(Jdk.RUNNING)
                        && !binding.stub().orElseThrow().isAsFastInHotSpot();
        this.isVirtual = isVirtual;
        passed = binding.passedToStub();
        JdkMethod method = binding.method();
        type =
                "("
                        + (method.isStatic() ? "" : method.classDescriptor())
                        + method.descriptor().substring(1);
        className =
                method.className() + "$rvi$" + method.name() + "$" + binding.stub().orElseThrow();
        twin = new JdkField(className, "twin", method.classDescriptor());
        for (Binding.Passed one : passed) {
            List<JdkField> path = one.source().path();
            if (isVirtual && !path.isEmpty()) {
                throw new Declined("other classes of this JDK may override " + method);
            }
            for (int step = 0; step < path.size(); step++) {
                offsets.put(path.get(step), path.get(step).offset());
                if (one.source().needsClassTest(step, method)) {
                    doubtful.add(path.get(step));
                }
            }
        }
    }

    Binding binding() {
        return binding;
    }

    String className() {
        return className;
    }

    /** The descriptor of its native method. */
    String stubType() {
        StringBuilder parameters = new StringBuilder("(");
        for (Binding.Passed one : passed) {
            parameters.append(NativeEntry.carriers(one).replace("L", "Ljava/lang/Object;"));
        }
        return parameters + ")I";
    }

    /** The most bytes with which a caller should make the JDK's own call, and not come here. */
    int mostPastIt() {
        return outdoesHotSpot ? LEAST_FOR_HOTSPOTS_STUB - 1 : Chunks.BYTES;
    }

    /** Emits a call of its method, or a jump where the stub does not apply. */
    void invoke(Bytecode code, BoundCall call, Label otherwise) {
        call.unlessStubApplies(doubtful, otherwise);
        call.loadAll();
        code.invoke(INVOKESTATIC, className, binding.method().name(), type);
    }

    /** What starts the bound method's body: it goes to the bridge wherever the stub applies. */
    Consumer<Bytecode> detour() {
        return new Detour();
    }

    private final class Detour implements Consumer<Bytecode> {
        @Override
        public void accept(Bytecode code) {
            Label own = new Label();
            BoundCall call = BoundCall.ofParameters(code, binding);
            if (isVirtual && !servesC2) {
                callTwin(code, call);
            }
            if (!binding.work().isEmpty()) {
                call.unlessWorkExceeds(servesC2 ? LEAST_FOR_C2 : LEAST_STEPS, own);
            } else if (servesC2 && !binding.contract().hasSecrets()) {
                call.loadLength();
                code.constant(LEAST_FOR_C2).jump(IF_ICMPLT, own);
            }
            invoke(code, call, own);
            code.returnFrom(binding.method()).bind(own);
        }

        /**
         * C2 does run the body of a method that is called on many classes. So that calls itself on
         * a second object, which C2 turns into the stub's call. Other tiers then go on to the
         * bridge.
         */
        private void callTwin(Bytecode code, BoundCall call) {
            Label isTwin = new Label();
            code.aload(0).field(GETSTATIC, twin).jump(IF_ACMPEQ, isTwin);
            code.field(GETSTATIC, twin).astore(0);
            call.loadAll();
            code.invoke(INVOKESPECIAL, binding.method());
            code.returnFrom(binding.method()).bind(isTwin);
        }
    }

    byte[] classFile() {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(
                Opcodes.V21,
                ACC_FINAL | ACC_SYNTHETIC,
                Bytecode.internal(className),
                null,
                "java/lang/Object",
                null);
        writer.visitMethod(ACC_PRIVATE | ACC_STATIC | ACC_NATIVE, STUB, stubType(), null, null);
        MethodVisitor body =
                writer.visitMethod(ACC_STATIC, binding.method().name(), type, null, null);
        new Loop(new Bytecode(body, Type.getArgumentsAndReturnSizes(type) >> 2)).emit();
        body.visitMaxs(0, 0);
        if (isVirtual) {
            writer.visitField(ACC_STATIC | ACC_FINAL, twin.name(), twin.descriptor(), null, null);
            MethodVisitor start = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
            String owner = binding.method().className();
            new Bytecode(start, 0)
                    .unsafe()
                    .classConstant(owner)
                    .invokeUnsafe("allocateInstance", "(Ljava/lang/Class;)Ljava/lang/Object;")
                    .type(CHECKCAST, owner)
                    .field(PUTSTATIC, twin)
                    .op(RETURN);
            start.visitMaxs(0, 0);
        }
        return writer.toByteArray();
    }

    private final class Loop {
        private final Bytecode code;
        private final BoundCall call;

        /** For each argument that is a whole array or a cell, the local that holds it. */
        private final int[] arrays = new int[passed.size()];

        Loop(Bytecode code) {
            this.code = code;
            call = BoundCall.ofParameters(code, binding);
        }

        void emit() {
            int left = code.newLocal();
            int step = code.newLocal();
            int result = code.newLocal();
            call.checkRanges();
            call.loadLength();
            code.op(DUP).istore(left);
            code.istore(result);
            for (int i = 0; i < arrays.length; i++) {
                fetch(i);
            }
            Label again = code.here();
            code.iload(left).constant(Chunks.BYTES);
            code.invoke(INVOKESTATIC, "java.lang.Math", "min", "(II)I");
            code.istore(step);
            chunk(step, result);
            code.iload(left).iload(step).op(ISUB, DUP).istore(left);
            code.constant(binding.length().slack()).jump(IF_ICMPGT, again);
            for (int i = 0; i < arrays.length; i++) {
                writeBack(i);
            }
            Source given = binding.result().orElse(null);
            if (given != null && given.kind() == Source.Kind.CONSTANT) {
                code.constant(given.constant());
            } else if (given != null) {
                call.load(given.parameter());
            } else if (binding.method().returnsInt()) {
                code.iload(result);
            }
            code.returnFrom(binding.method());
        }

        private void fetch(int index) {
            Source source = passed.get(index).source();
            if (source.kind() == Source.Kind.ARRAY) {
                call.load(source.parameter());
                for (JdkField field : source.path()) {
                    locate(field);
                    code.invokeUnsafe("getReference", "(Ljava/lang/Object;J)Ljava/lang/Object;");
                    if (field.isNested()) {
                        code.type(CHECKCAST, field.descriptor()).op(ICONST_0, AALOAD);
                    }
                }
                requireNonNull();
            } else if (source.kind() == Source.Kind.CELL) {
                code.op(ICONST_1).newArray(T_INT).op(DUP, ICONST_0);
                loadInt(source);
                code.op(IASTORE);
            } else {
                return;
            }
            arrays[index] = code.newLocal();
            code.astore(arrays[index]);
        }

        private void loadInt(Source field) {
            call.load(field.parameter());
            locate(field.path().getFirst());
            code.invokeUnsafe("getInt", "(Ljava/lang/Object;J)I");
        }

        private void writeBack(int index) {
            Source source = passed.get(index).source();
            if (source.kind() == Source.Kind.CELL) {
                call.load(source.parameter());
                locate(source.path().getFirst());
                code.aload(arrays[index]).op(ICONST_0, IALOAD);
                code.invokeUnsafe("putInt", "(Ljava/lang/Object;JI)V");
            }
        }

        /** Turns an object on the stack into Unsafe, that object, and the field's offset. */
        private void locate(JdkField field) {
            requireNonNull();
            code.unsafe().op(SWAP);
            code.constant(offsets.getOrDefault(field, 0L).longValue());
        }

        private void requireNonNull() {
            code.invoke(
                    INVOKESTATIC,
                    "java.util.Objects",
                    "requireNonNull",
                    "(Ljava/lang/Object;)Ljava/lang/Object;");
        }

        private void chunk(int step, int result) {
            call.storeLength(step);
            for (int i = 0; i < arrays.length; i++) {
                Source source = passed.get(i).source();
                switch (source.kind()) {
                    case ARRAY, CELL -> code.aload(arrays[i]);
                    case END -> code.iload(step);
                    case FIELD -> loadInt(source);
                    case UNUSED -> {}
                    default -> call.loadValue(source);
                }
                if (source.isRange()) {
                    call.load(source.offset());
                }
            }
            code.invoke(INVOKESTATIC, className, STUB, stubType());
            if (!binding.sum().isEmpty()) {
                code.op(DUP);
                call.store(binding.sum());
            }
            if (binding.contract().returnsInt()) {
                code.istore(result);
            } else if (binding.returnsLength() && binding.length().isRelative()) {
                // The stub says how far its blocks have reached.
                code.op(DUP).istore(result);
                call.load(binding.length().offset()).op(ISUB).istore(step);
            } else {
                code.op(POP);
            }
            for (String offset : binding.offsets()) {
                call.load(offset).iload(step).op(IADD);
                call.store(offset);
            }
        }
    }
}
