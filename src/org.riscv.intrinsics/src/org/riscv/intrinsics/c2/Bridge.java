package org.riscv.intrinsics.c2;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.hotspot.Chunks;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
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

    private static final String TWIN = "twin";
    private static final ClassDesc UNSAFE = ClassDesc.of("jdk.internal.misc.Unsafe");

    private final Binding binding;

    /** The type of its method: the bound method's, with any receiver as the first parameter. */
    private final MethodTypeDesc type;

    private final String className;
    private final boolean isVirtual;
    private final List<Binding.Passed> passed;
    private final IdentityHashMap<JdkField, Long> offsets = new IdentityHashMap<>();

    /** The fields that an object on the way to them may lack. */
    private final Set<JdkField> doubtful = Collections.newSetFromMap(new IdentityHashMap<>());

    Bridge(Binding binding, boolean isVirtual) throws Declined {
        this.binding = binding;
        this.isVirtual = isVirtual;
        passed = binding.passedToStub();
        JdkMethod method = binding.method();
        MethodTypeDesc own = MethodTypeDesc.ofDescriptor(method.descriptor());
        type =
                method.isStatic()
                        ? own
                        : own.insertParameterTypes(0, ClassDesc.of(method.className()));
        className =
                method.className() + "$rvi$" + method.name() + "$" + binding.stub().orElseThrow();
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

    /** The type of its native method. */
    MethodTypeDesc stubType() {
        List<ClassDesc> parameters = new ArrayList<>();
        for (Binding.Passed one : passed) {
            for (char carrier : NativeEntry.carriers(one).toCharArray()) {
                parameters.add(carrier == 'L' ? CD_Object : carrier == 'J' ? CD_long : CD_int);
            }
        }
        return MethodTypeDesc.of(CD_int, parameters);
    }

    /** Emits a call of its method, or a jump where the stub does not apply. */
    void invoke(CodeBuilder code, BoundCall call, Label otherwise) {
        call.unlessStubApplies(doubtful, otherwise);
        call.loadAll();
        code.invokestatic(ClassDesc.of(className), binding.method().name(), type);
    }

    /** What starts the bound method's body: it goes to the bridge wherever the stub applies. */
    Consumer<CodeBuilder> detour() {
        return new Detour();
    }

    private final class Detour implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            Label own = code.newLabel();
            BoundCall call = BoundCall.ofParameters(code, binding);
            if (isVirtual) {
                callTwin(code, call);
            }
            if (!binding.work().isEmpty()) {
                call.unlessWorkExceeds(LEAST_STEPS, own);
            }
            invoke(code, call, own);
            code.return_(TypeKind.from(type.returnType())).labelBinding(own);
        }

        /**
         * C2 does run the body of a method that is called on many classes. So that calls itself on
         * a second object, which C2 turns into the stub's call. Other tiers then go on to the
         * bridge.
         */
        private void callTwin(CodeBuilder code, BoundCall call) {
            JdkMethod method = binding.method();
            ClassDesc owner = ClassDesc.of(method.className());
            Label isTwin = code.newLabel();
            code.aload(0).getstatic(ClassDesc.of(className), TWIN, owner).if_acmpeq(isTwin);
            code.getstatic(ClassDesc.of(className), TWIN, owner).astore(0);
            call.loadAll();
            code.invokespecial(
                    owner, method.name(), MethodTypeDesc.ofDescriptor(method.descriptor()));
            code.return_(TypeKind.from(type.returnType())).labelBinding(isTwin);
        }
    }

    byte[] classFile() {
        return ClassFile.of().build(ClassDesc.of(className), new Members());
    }

    private final class Members implements Consumer<ClassBuilder> {
        @Override
        public void accept(ClassBuilder builder) {
            builder.withFlags(ClassFile.ACC_FINAL | ClassFile.ACC_SYNTHETIC)
                    .withMethodBody(binding.method().name(), type, ClassFile.ACC_STATIC, new Body())
                    .withMethod(
                            STUB,
                            stubType(),
                            ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_NATIVE,
                            new NoBody<>());
            if (isVirtual) {
                builder.withField(
                                TWIN,
                                type.parameterType(0),
                                ClassFile.ACC_STATIC | ClassFile.ACC_FINAL)
                        .withMethodBody(
                                "<clinit>",
                                MethodTypeDesc.of(CD_void),
                                ClassFile.ACC_STATIC,
                                new MakeTwin());
            }
        }
    }

    private final class MakeTwin implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            ClassDesc owner = type.parameterType(0);
            code.invokestatic(UNSAFE, "getUnsafe", MethodTypeDesc.of(UNSAFE))
                    .ldc(owner)
                    .invokevirtual(
                            UNSAFE,
                            "allocateInstance",
                            MethodTypeDesc.of(CD_Object, ClassDesc.of("java.lang.Class")))
                    .checkcast(owner)
                    .putstatic(ClassDesc.of(className), TWIN, owner)
                    .return_();
        }
    }

    private static final class NoBody<T> implements Consumer<T> {
        @Override
        public void accept(T builder) {}
    }

    private final class Body implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            new Loop(code).emit();
        }
    }

    private final class Loop {
        private final CodeBuilder code;
        private final BoundCall call;

        /** For each argument that is a whole array or a cell, the local that holds it. */
        private final int[] arrays = new int[passed.size()];

        Loop(CodeBuilder code) {
            this.code = code;
            call = BoundCall.ofParameters(code, binding);
        }

        void emit() {
            int left = code.allocateLocal(TypeKind.INT);
            int step = code.allocateLocal(TypeKind.INT);
            int result = code.allocateLocal(TypeKind.INT);
            call.checkRanges();
            call.loadLength();
            code.dup().istore(left);
            code.istore(result);
            for (int i = 0; i < arrays.length; i++) {
                fetch(i);
            }
            Label again = code.newBoundLabel();
            code.iload(left).loadConstant(Chunks.BYTES);
            code.invokestatic(
                    ClassDesc.of("java.lang.Math"),
                    "min",
                    MethodTypeDesc.of(CD_int, CD_int, CD_int));
            code.istore(step);
            chunk(step, result);
            code.iload(left).iload(step).isub().dup().istore(left);
            code.loadConstant(binding.length().slack()).if_icmpgt(again);
            for (int i = 0; i < arrays.length; i++) {
                writeBack(i);
            }
            Source given = binding.result().orElse(null);
            if (given != null && given.kind() == Source.Kind.CONSTANT) {
                code.loadConstant(given.constant());
            } else if (given != null) {
                call.load(given.parameter());
            } else if (binding.method().returnsInt()) {
                code.iload(result);
            }
            code.return_(TypeKind.from(type.returnType()));
        }

        private void fetch(int index) {
            Source source = passed.get(index).source();
            if (source.kind() == Source.Kind.ARRAY) {
                call.load(source.parameter());
                for (JdkField field : source.path()) {
                    locate(field);
                    unsafe("getReference", MethodTypeDesc.of(CD_Object, CD_Object, CD_long));
                    if (field.isNested()) {
                        code.checkcast(ClassDesc.ofDescriptor(field.descriptor()))
                                .iconst_0()
                                .aaload();
                    }
                }
                requireNonNull();
            } else if (source.kind() == Source.Kind.CELL) {
                code.iconst_1().newarray(TypeKind.INT).dup().iconst_0();
                loadInt(source);
                code.iastore();
            } else {
                return;
            }
            arrays[index] = code.allocateLocal(TypeKind.REFERENCE);
            code.astore(arrays[index]);
        }

        private void loadInt(Source field) {
            call.load(field.parameter());
            locate(field.path().getFirst());
            unsafe("getInt", MethodTypeDesc.of(CD_int, CD_Object, CD_long));
        }

        private void writeBack(int index) {
            Source source = passed.get(index).source();
            if (source.kind() == Source.Kind.CELL) {
                call.load(source.parameter());
                locate(source.path().getFirst());
                code.aload(arrays[index]).iconst_0().iaload();
                unsafe("putInt", MethodTypeDesc.of(CD_void, CD_Object, CD_long, CD_int));
            }
        }

        /** Turns an object on the stack into Unsafe, that object, and the field's offset. */
        private void locate(JdkField field) {
            requireNonNull();
            code.invokestatic(UNSAFE, "getUnsafe", MethodTypeDesc.of(UNSAFE)).swap();
            code.loadConstant(offsets.getOrDefault(field, 0L).longValue());
        }

        private void requireNonNull() {
            code.invokestatic(
                    ClassDesc.of("java.util.Objects"),
                    "requireNonNull",
                    MethodTypeDesc.of(CD_Object, CD_Object));
        }

        private void unsafe(String method, MethodTypeDesc methodType) {
            code.invokevirtual(UNSAFE, method, methodType);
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
            code.invokestatic(ClassDesc.of(className), STUB, stubType());
            if (!binding.sum().isEmpty()) {
                code.dup();
                call.store(binding.sum());
            }
            if (binding.contract().returnsInt()) {
                code.istore(result);
            } else if (binding.returnsLength() && binding.length().isRelative()) {
                // The stub says how far its blocks have reached.
                code.dup().istore(result);
                call.load(binding.length().offset()).isub().istore(step);
            } else {
                code.pop();
            }
            for (String offset : binding.offsets()) {
                call.load(offset).iload(step).iadd();
                call.store(offset);
            }
        }
    }
}
