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

    private static final ClassDesc UNSAFE = ClassDesc.of("jdk.internal.misc.Unsafe");

    private final Binding binding;

    /** The type of its method: the bound method's, with any receiver as the first parameter. */
    private final MethodTypeDesc type;

    private final String className;
    private final List<Binding.Passed> passed;
    private final IdentityHashMap<JdkField, Long> offsets = new IdentityHashMap<>();

    /** The fields that an object on the way to them may lack. */
    private final Set<JdkField> doubtful = Collections.newSetFromMap(new IdentityHashMap<>());

    Bridge(Binding binding) throws Declined {
        this.binding = binding;
        passed = binding.passedToStub();
        JdkMethod method = binding.method();
        MethodTypeDesc own = MethodTypeDesc.ofDescriptor(method.descriptor());
        type =
                method.isStatic()
                        ? own
                        : own.insertParameterTypes(0, ClassDesc.of(method.className()));
        className = method.className() + "$rvi$" + method.name();
        for (Binding.Passed one : passed) {
            List<JdkField> path = one.source().path();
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
            invoke(code, BoundCall.ofParameters(code, binding), own);
            code.return_(TypeKind.from(type.returnType())).labelBinding(own);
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
            if (binding.length().isRelative()) {
                call.load(binding.length().offset()).iadd();
            }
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
            code.iload(left).iload(step).isub().dup().istore(left).ifgt(again);
            for (int i = 0; i < arrays.length; i++) {
                writeBack(i);
            }
            if (binding.method().returnsInt()) {
                code.iload(result).ireturn();
            } else {
                code.return_();
            }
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
                call.load(source.parameter());
                locate(source.path().getFirst());
                unsafe("getInt", MethodTypeDesc.of(CD_int, CD_Object, CD_long));
                code.iastore();
            } else {
                return;
            }
            arrays[index] = code.allocateLocal(TypeKind.REFERENCE);
            code.astore(arrays[index]);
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
                    case UNUSED -> {}
                    default -> call.load(source.parameter());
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
