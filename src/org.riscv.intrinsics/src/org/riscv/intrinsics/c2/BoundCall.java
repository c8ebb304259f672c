package org.riscv.intrinsics.c2;

import static java.lang.constant.ConstantDescs.CD_int;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.hotspot.JdkField;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;

/** Bytecode about one call of a bound method, whose arguments are in local variables. */
final class BoundCall {
    static final int BLOCK_BITS = 4;

    private static final ClassDesc PRECONDITIONS = ClassDesc.of("jdk.internal.util.Preconditions");
    private static final ClassDesc FORMATTER = ClassDesc.of("java.util.function.BiFunction");

    private final CodeBuilder code;
    private final Binding binding;
    private final MethodTypeDesc type;
    private final int[] slots;

    private BoundCall(CodeBuilder code, Binding binding, MethodTypeDesc type) {
        this.code = code;
        this.binding = binding;
        this.type = type;
        this.slots = new int[type.parameterCount()];
    }

    /** The arguments of the method being built, whose type has any receiver as a parameter. */
    static BoundCall ofParameters(CodeBuilder code, Binding binding, MethodTypeDesc type) {
        BoundCall call = new BoundCall(code, binding, type);
        for (int i = 1; i < call.slots.length; i++) {
            call.slots[i] = call.slots[i - 1] + call.kind(i - 1).slotSize();
        }
        return call;
    }

    /** Takes the arguments off the stack. */
    static BoundCall ofStack(CodeBuilder code, Binding binding, MethodTypeDesc type) {
        BoundCall call = new BoundCall(code, binding, type);
        for (int i = call.slots.length - 1; i >= 0; i--) {
            call.slots[i] = code.allocateLocal(call.kind(i));
            call.store(i);
        }
        return call;
    }

    /** The source of the stub's length, if it takes one. */
    static @Nullable Source lengthOf(Binding binding) {
        for (Source source : binding.sources()) {
            if (source.kind().isLength()) {
                return source;
            }
        }
        return null;
    }

    private TypeKind kind(int argument) {
        return TypeKind.from(type.parameterType(argument));
    }

    void load(int argument) {
        code.loadLocal(kind(argument), slots[argument]);
    }

    void store(int argument) {
        code.storeLocal(kind(argument), slots[argument]);
    }

    void loadAll() {
        for (int i = 0; i < slots.length; i++) {
            load(i);
        }
    }

    /** Pushes how many bytes of each range the stub works on. Without a length, it is one block. */
    void loadLength() {
        Source length = lengthOf(binding);
        if (length == null) {
            code.loadConstant(1 << BLOCK_BITS);
            return;
        }
        load(length.argument());
        switch (length.kind()) {
            case WHOLE_BLOCKS -> code.loadConstant(-1 << BLOCK_BITS).iand();
            case BLOCKS -> code.loadConstant(BLOCK_BITS).ishl();
            case END -> {
                load(length.offset());
                code.isub();
            }
            default -> {}
        }
    }

    /** Throws what the JDK's loops would, for a range that its callers may not have checked. */
    void checkRanges() {
        for (Source source : binding.sources()) {
            if (source.kind() == Source.Kind.RANGE && !binding.rangesChecked()) {
                load(source.offset());
                loadLength();
                load(source.argument());
                code.arraylength()
                        .getstatic(PRECONDITIONS, "AIOOBE_FORMATTER", FORMATTER)
                        .invokestatic(
                                PRECONDITIONS,
                                "checkFromIndexSize",
                                MethodTypeDesc.of(CD_int, CD_int, CD_int, CD_int, FORMATTER))
                        .pop();
            }
        }
    }

    /** Jumps if an object on the way to some state is not of the class that the path goes on in. */
    void unlessStubApplies(Label target) {
        for (Source source : binding.sources()) {
            for (int known = 1; known < source.path().size(); known++) {
                load(source.argument());
                for (JdkField field : source.path().subList(0, known)) {
                    ClassDesc owner = ClassDesc.of(field.className());
                    code.checkcast(owner)
                            .getfield(
                                    owner,
                                    field.fieldName(),
                                    ClassDesc.ofDescriptor(field.descriptor()));
                }
                code.instanceOf(ClassDesc.of(source.path().get(known).className())).ifeq(target);
            }
        }
    }
}
