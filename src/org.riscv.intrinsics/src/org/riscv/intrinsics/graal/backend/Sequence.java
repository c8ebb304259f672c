package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.ILLEGAL;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.Opcode;
import jdk.graal.compiler.lir.StandardOp;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;

/**
 * An op that is a few instructions, and needs no register but t0 to t2. Its result may be given the
 * register of any input, and an input may be a small integer constant.
 */
class Sequence extends RiscvOp {
    static final LIRInstructionClass<Sequence> TYPE = LIRInstructionClass.create(Sequence.class);

    /** Emits it, once the allocator has chosen the registers. */
    interface Body {
        void emit(Emitter asm, Value result, Value[] inputs);
    }

    @Opcode final String name;

    @Def({REG, ILLEGAL})
    Value result;

    @Use({REG, CONST, ILLEGAL})
    Value[] inputs;

    @State @Nullable LIRFrameState state;
    private final Body body;
    private int latency = FIXED;

    Sequence(String name, Value result, Body body, Value... inputs) {
        this(TYPE, name, result, body, inputs);
    }

    private Sequence(
            LIRInstructionClass<? extends Sequence> type,
            String name,
            Value result,
            Body body,
            Value[] inputs) {
        super(type);
        this.name = name;
        this.result = result;
        this.inputs = inputs;
        this.body = body;
    }

    /** Gives it a state in which the VM may find the frame. */
    Sequence in(LIRFrameState frameState) {
        state = frameState;
        return this;
    }

    /** Says that it does nothing but give its result, so many cycles later. */
    Sequence taking(int cycles) {
        latency = cycles;
        return this;
    }

    @Override
    final int latency() {
        return latency;
    }

    @Override
    final void emit(Emitter asm) {
        body.emit(asm, result, inputs);
    }

    /** One through which control leaves the method. */
    static final class Exit extends Sequence implements StandardOp.BlockEndOp {
        static final LIRInstructionClass<Exit> TYPE = LIRInstructionClass.create(Exit.class);

        Exit(String name, Body body, Value... inputs) {
            super(TYPE, name, Value.ILLEGAL, body, inputs);
        }
    }
}
