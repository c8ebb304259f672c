package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;

/** A LIR op that emits RISC-V. */
abstract class RiscvOp extends LIRInstruction {
    static final LIRInstructionClass<RiscvOp> TYPE = LIRInstructionClass.create(RiscvOp.class);

    /** In place of a latency, for an op that stays where it is and that no other passes. */
    static final int FIXED = -1;

    /** Cycles, as they roughly are on the U74 and the X60 alike. */
    static final int LOAD = 4;

    static final int MULTIPLY = 4;
    static final int FLOAT = 5;
    static final int DIVIDE = 20;

    RiscvOp(LIRInstructionClass<? extends RiscvOp> type) {
        super(type);
    }

    @Override
    public final void emitCode(CompilationResultBuilder crb) {
        emit(new Emitter(crb));
    }

    abstract void emit(Emitter asm);

    /** The cycles until its result can be used. */
    int latency() {
        return FIXED;
    }

    boolean readsMemory() {
        return false;
    }

    boolean writesMemory() {
        return false;
    }
}
