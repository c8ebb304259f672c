package org.riscv.intrinsics.c2;

import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.POP;

import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Extent;

import java.util.List;
import java.util.Set;

/** Bytecode about one call of a bound method, whose arguments are in local variables. */
final class BoundCall {
    private static final String PRECONDITIONS = "jdk.internal.util.Preconditions";
    private static final JdkField FORMATTER =
            new JdkField(PRECONDITIONS, "AIOOBE_FORMATTER", "Ljava/util/function/BiFunction;");

    private final Bytecode code;
    private final Binding binding;
    private final Length length;
    private final List<String> parameters;
    private final int[] slots;

    private BoundCall(Bytecode code, Binding binding) {
        this.code = code;
        this.binding = binding;
        this.length = binding.length();
        this.parameters = binding.method().parameters();
        this.slots = new int[parameters.size()];
    }

    /** The arguments of the method being built. */
    static BoundCall ofParameters(Bytecode code, Binding binding) {
        BoundCall call = new BoundCall(code, binding);
        for (int i = 1; i < call.slots.length; i++) {
            call.slots[i] =
                    call.slots[i - 1]
                            + Type.getType(call.kind(call.parameters.get(i - 1))).getSize();
        }
        return call;
    }

    /** Takes the arguments off the stack. */
    static BoundCall ofStack(Bytecode code, Binding binding) {
        BoundCall call = new BoundCall(code, binding);
        for (int i = call.slots.length - 1; i >= 0; i--) {
            call.slots[i] = code.newLocal();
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

    private String kind(String parameter) {
        return binding.method().typeOf(parameter);
    }

    Bytecode load(String parameter) {
        return code.load(kind(parameter), slots[parameters.indexOf(parameter)]);
    }

    void store(String parameter) {
        code.store(kind(parameter), slots[parameters.indexOf(parameter)]);
    }

    void loadAll() {
        for (String parameter : parameters) {
            load(parameter);
        }
    }

    /** Pushes how many bytes of each range the stub works on. */
    void loadLength() {
        if (length.isConstant()) {
            code.constant(length.bias());
            return;
        }
        load(length.parameter());
        if (length.isRelative()) {
            load(length.offset()).op(ISUB);
        }
        apply(ISHL, length.shift(), 0);
        apply(IADD, length.bias(), 0);
        apply(IAND, length.mask(), -1);
    }

    /** Pushes an {@code int} that is a parameter, or the length of one. */
    void loadValue(Source source) {
        load(source.parameter());
        if (source.kind() == Source.Kind.LENGTH_OF) {
            code.op(ARRAYLENGTH);
            if (!source.offset().isEmpty()) {
                load(source.offset()).op(ISUB);
            }
        }
    }

    /** Jumps unless the call has more steps of work than this. */
    void unlessWorkExceeds(long steps, Label target) {
        code.op(LCONST_1);
        for (Extent factor : binding.work()) {
            code.constant(factor.constant());
            for (Argument term : factor.added()) {
                loadValue(binding.sourceOf(term));
                code.op(IADD);
            }
            for (Argument term : factor.taken()) {
                loadValue(binding.sourceOf(term));
                code.op(ISUB);
            }
            code.op(I2L, LMUL);
        }
        code.constant(steps).op(LCMP).jump(IFLE, target);
    }

    /** Changes the arguments to those of a call with as many bytes as a local holds. */
    void storeLength(int bytes) {
        if (!length.isConstant()) {
            code.iload(bytes);
            apply(ISUB, length.bias(), 0);
            apply(ISHR, length.shift(), 0);
            if (length.isRelative()) {
                load(length.offset()).op(IADD);
            }
            store(length.parameter());
        }
    }

    private void apply(int operation, int operand, int neutral) {
        if (operand != neutral) {
            code.constant(operand).op(operation);
        }
    }

    /** What a JDK's callers check is known only from its source. */
    static boolean isChecked(Binding binding) {
        return binding.isCheckedByCallers() && Jdk.isKnown();
    }

    /** Throws what the JDK's loops would, for a range that its callers may not have checked. */
    void checkRanges() {
        for (Binding.Passed passed : binding.passed()) {
            Source source = passed.source();
            if (source.kind() == Source.Kind.RANGE && !isChecked(binding)) {
                load(source.offset());
                loadLength();
                load(source.parameter())
                        .op(ARRAYLENGTH)
                        .field(GETSTATIC, FORMATTER)
                        .invoke(
                                INVOKESTATIC,
                                PRECONDITIONS,
                                "checkFromIndexSize",
                                "(III" + FORMATTER.descriptor() + ")I")
                        .op(POP);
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
                        code.type(CHECKCAST, field.className()).field(GETFIELD, field);
                    }
                    code.type(INSTANCEOF, path.get(step).className()).jump(IFEQ, target);
                }
            }
        }
    }
}
