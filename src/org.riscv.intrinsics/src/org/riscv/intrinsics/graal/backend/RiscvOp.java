package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;

/** A LIR op that emits RISC-V. */
abstract class RiscvOp extends LIRInstruction {
    static final LIRInstructionClass<RiscvOp> TYPE = LIRInstructionClass.create(RiscvOp.class);

    RiscvOp(LIRInstructionClass<? extends RiscvOp> type) {
        super(type);
    }

    @Override
    public final void emitCode(CompilationResultBuilder crb) {
        emit(new Emitter(crb));
    }

    abstract void emit(Emitter asm);
}
