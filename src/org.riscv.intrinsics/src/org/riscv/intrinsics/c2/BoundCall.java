package org.riscv.intrinsics.c2;

import static java.lang.constant.ConstantDescs.CD_int;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Extent;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.Set;

/** Bytecode about one call of a bound method, whose arguments are in local variables. */
final class BoundCall {
    private static final ClassDesc PRECONDITIONS = ClassDesc.of("jdk.internal.util.Preconditions");
    private static final ClassDesc FORMATTER = ClassDesc.of("java.util.function.BiFunction");

    private final CodeBuilder code;
    private final Binding binding;
    private final Length length;
    private final List<String> parameters;
    private final int[] slots;

    private BoundCall(CodeBuilder code, Binding binding) {
        this.code = code;
        this.binding = binding;
        this.length = binding.length();
        this.parameters = binding.method().parameters();
        this.slots = new int[parameters.size()];
    }

    /** The arguments of the method being built. */
    static BoundCall ofParameters(CodeBuilder code, Binding binding) {
        BoundCall call = new BoundCall(code, binding);
        for (int i = 1; i < call.slots.length; i++) {
            call.slots[i] = call.slots[i - 1] + call.kind(call.parameters.get(i - 1)).slotSize();
        }
        return call;
    }

    /** Takes the arguments off the stack. */
    static BoundCall ofStack(CodeBuilder code, Binding binding) {
        BoundCall call = new BoundCall(code, binding);
        for (int i = call.slots.length - 1; i >= 0; i--) {
            call.slots[i] = code.allocateLocal(call.kind(call.parameters.get(i)));
            call.store(call.parameters.get(i));
        }
        return call;
    }

    /** The same call, as another binding of its method sees it. */
    BoundCall as(Binding other) {
        BoundCall call = new BoundCall(code, other);
        System.arraycopy(slots, 0, call.slots, 0, slots.length);
        return call;
    }

    private TypeKind kind(String parameter) {
        return TypeKind.fromDescriptor(binding.method().typeOf(parameter));
    }

    CodeBuilder load(String parameter) {
        return code.loadLocal(kind(parameter), slots[parameters.indexOf(parameter)]);
    }

    void store(String parameter) {
        code.storeLocal(kind(parameter), slots[parameters.indexOf(parameter)]);
    }

    void loadAll() {
        for (String parameter : parameters) {
            load(parameter);
        }
    }

    /** Pushes how many bytes of each range the stub works on. */
    void loadLength() {
        if (length.isConstant()) {
            code.loadConstant(length.bias());
            return;
        }
        load(length.parameter());
        if (length.isRelative()) {
            load(length.offset()).isub();
        }
        apply(Opcode.ISHL, length.shift(), 0);
        apply(Opcode.IADD, length.bias(), 0);
        apply(Opcode.IAND, length.mask(), -1);
    }

    /** Pushes an {@code int} that is a parameter, or the length of one. */
    void loadValue(Source source) {
        load(source.parameter());
        if (source.kind() == Source.Kind.LENGTH_OF) {
            code.arraylength();
            if (!source.offset().isEmpty()) {
                load(source.offset()).isub();
            }
        }
    }

    /** Jumps unless the call has more steps of work than this. */
    void unlessWorkExceeds(long steps, Label target) {
        code.lconst_1();
        for (Extent factor : binding.work()) {
            code.loadConstant(factor.constant());
            for (Argument term : factor.added()) {
                loadValue(binding.sourceOf(term));
                code.iadd();
            }
            for (Argument term : factor.taken()) {
                loadValue(binding.sourceOf(term));
                code.isub();
            }
            code.i2l().lmul();
        }
        code.loadConstant(steps).lcmp().ifle(target);
    }

    /** Changes the arguments to those of a call with as many bytes as a local holds. */
    void storeLength(int bytes) {
        if (!length.isConstant()) {
            code.iload(bytes);
            apply(Opcode.ISUB, length.bias(), 0);
            apply(Opcode.ISHR, length.shift(), 0);
            if (length.isRelative()) {
                load(length.offset()).iadd();
            }
            store(length.parameter());
        }
    }

    private void apply(Opcode operation, int operand, int neutral) {
        if (operand != neutral) {
            code.loadConstant(operand).with(OperatorInstruction.of(operation));
        }
    }

    /** Throws what the JDK's loops would, for a range that its callers may not have checked. */
    void checkRanges() {
        for (Binding.Passed passed : binding.passed()) {
            Source source = passed.source();
            if (source.kind() == Source.Kind.RANGE && !binding.isCheckedByCallers()) {
                load(source.offset());
                loadLength();
                load(source.parameter())
                        .arraylength()
                        .getstatic(PRECONDITIONS, "AIOOBE_FORMATTER", FORMATTER)
                        .invokestatic(
                                PRECONDITIONS,
                                "checkFromIndexSize",
                                MethodTypeDesc.of(CD_int, CD_int, CD_int, CD_int, FORMATTER))
                        .pop();
            }
        }
    }

    /** Jumps if an object on the way to some state lacks the next field, of those that it may. */
    void unlessStubApplies(Set<JdkField> doubtful, Label target) {
        for (Binding.Passed passed : binding.passed()) {
            List<JdkField> path = passed.source().path();
            for (int step = 0; step < path.size(); step++) {
                if (doubtful.contains(path.get(step))) {
                    load(passed.source().parameter());
                    for (JdkField field : path.subList(0, step)) {
                        ClassDesc owner = ClassDesc.of(field.className());
                        code.checkcast(owner)
                                .getfield(
                                        owner,
                                        field.name(),
                                        ClassDesc.ofDescriptor(field.descriptor()));
                    }
                    code.instanceOf(ClassDesc.of(path.get(step).className())).ifeq(target);
                }
            }
        }
    }
}
