package org.riscv.intrinsics.c2;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.JdkField;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A class beside a bound method's own, private to its package, through which code of any tier
 * reaches the stub. For CTR it amounts to this:
 *
 * <pre>
 * static int implCrypt(CounterMode mode, byte[] in, int inOffset, int length, ...) {
 *     int[] used = {mode.used};
 *     int done = 0, result = 0;
 *     do {
 *         int step = Math.min(length - done, Chunks.BYTES);
 *         result += stub(in, inOffset + done, ..., step, mode.encryptedCounter, used);
 *     } while ((done += step) &lt; length);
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
    private final MethodTypeDesc type;
    private final String className;
    private final Map<JdkField, Long> offsets = new HashMap<>();

    Bridge(Binding binding, boolean hasReceiver) throws Declined {
        this.binding = binding;
        MethodTypeDesc own = MethodTypeDesc.ofDescriptor(binding.descriptor());
        type = hasReceiver ? own.insertParameterTypes(0, ClassDesc.of(binding.className())) : own;
        className = binding.className() + "$rvi$" + binding.methodName();
        for (Source source : binding.sources()) {
            for (JdkField field : source.path()) {
                offsets.put(field, field.offset());
            }
        }
    }

    Binding binding() {
        return binding;
    }

    String className() {
        return className;
    }

    /** The type of its method: the bound method's, with any receiver as the first parameter. */
    MethodTypeDesc type() {
        return type;
    }

    /** The type of its native method. */
    MethodTypeDesc stubType() {
        List<ClassDesc> parameters = new ArrayList<>();
        for (Source source : binding.sources()) {
            for (char passed : source.kind().passedAs().toCharArray()) {
                parameters.add(passed == 'L' ? CD_Object : passed == 'J' ? CD_long : CD_int);
            }
        }
        return MethodTypeDesc.of(CD_int, parameters);
    }

    /** Emits a call of its method, whose arguments are on the stack. */
    void invoke(CodeBuilder code) {
        code.invokestatic(ClassDesc.of(className), binding.methodName(), type);
    }

    /** What starts the bound method's body: it goes to the bridge wherever the stub applies. */
    Consumer<CodeBuilder> detour() {
        return new Detour();
    }

    private final class Detour implements Consumer<CodeBuilder> {
        @Override
        public void accept(CodeBuilder code) {
            BoundCall call = BoundCall.ofParameters(code, binding, type);
            Label own = code.newLabel();
            call.unlessStubApplies(own);
            call.loadAll();
            invoke(code);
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
                    .withMethodBody(binding.methodName(), type, ClassFile.ACC_STATIC, new Body())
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
        private final int length;
        private final int done;
        private final int step;
        private final int result;

        /** For each source that is an array of state or a cell, the local that holds it. */
        private final int[] arrays = new int[binding.sources().size()];

        private final boolean sums = binding.sources().getFirst().kind() == Source.Kind.SUM;

        Loop(CodeBuilder code) {
            this.code = code;
            call = BoundCall.ofParameters(code, binding, type);
            length = code.allocateLocal(TypeKind.INT);
            done = code.allocateLocal(TypeKind.INT);
            step = code.allocateLocal(TypeKind.INT);
            result = code.allocateLocal(TypeKind.INT);
        }

        void emit() {
            call.checkRanges();
            call.loadLength();
            code.istore(length).iconst_0().istore(done);
            if (sums) {
                call.load(binding.sources().getFirst().argument());
            } else {
                code.iconst_0();
            }
            code.istore(result);
            for (int i = 0; i < arrays.length; i++) {
                fetch(i);
            }
            Label again = code.newBoundLabel();
            chunk();
            code.iload(done).iload(step).iadd().dup().istore(done).iload(length).if_icmplt(again);
            for (int i = 0; i < arrays.length; i++) {
                writeBack(i);
            }
            if (type.returnType().equals(CD_void)) {
                code.return_();
            } else {
                code.iload(result).ireturn();
            }
        }

        private void fetch(int index) {
            Source source = binding.sources().get(index);
            if (source.kind() == Source.Kind.STATE) {
                call.load(source.argument());
                for (JdkField field : source.path()) {
                    locate(field);
                    unsafe("getReference", MethodTypeDesc.of(CD_Object, CD_Object, CD_long));
                    if (field.descriptor().startsWith("[[")) {
                        code.checkcast(ClassDesc.ofDescriptor(field.descriptor()));
                        code.iconst_0().aaload();
                    }
                }
                requireNonNull();
            } else if (source.kind() == Source.Kind.CELL) {
                code.iconst_1().newarray(TypeKind.INT).dup().iconst_0();
                call.load(source.argument());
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
            Source source = binding.sources().get(index);
            if (source.kind() == Source.Kind.CELL) {
                call.load(source.argument());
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

        private void chunk() {
            code.iload(length).iload(done).isub().loadConstant(Chunks.BYTES);
            code.invokestatic(
                    ClassDesc.of("java.lang.Math"),
                    "min",
                    MethodTypeDesc.of(CD_int, CD_int, CD_int));
            code.istore(step);
            for (int i = 0; i < arrays.length; i++) {
                pass(i);
            }
            code.invokestatic(ClassDesc.of(className), STUB, stubType());
            if (!sums) {
                code.iload(result).iadd();
            }
            code.istore(result);
        }

        private void pass(int index) {
            Source source = binding.sources().get(index);
            switch (source.kind()) {
                case SUM -> code.iload(result);
                case BYTES, WHOLE_BLOCKS, END -> code.iload(step);
                case BLOCKS -> code.iload(step).loadConstant(BoundCall.BLOCK_BITS).ishr();
                case RANGE, ADDRESS -> {
                    call.load(source.argument());
                    call.load(source.offset());
                    code.iload(done).iadd();
                }
                case STATE, CELL -> code.aload(arrays[index]);
                case UNUSED -> {}
            }
        }
    }
}
