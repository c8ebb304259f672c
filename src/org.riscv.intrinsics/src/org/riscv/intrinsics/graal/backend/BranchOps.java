package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.LabelRef;
import jdk.graal.compiler.lir.Opcode;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** The ops that compare two values. */
final class BranchOps {
    private BranchOps() {}

    /** Ends a block with a choice of two successors. */
    static final class Branch extends RiscvOp implements StandardOp.BranchOp {
        static final LIRInstructionClass<Branch> TYPE = LIRInstructionClass.create(Branch.class);

        @Opcode private final Op condition;

        @Use({REG, CONST})
        Value left;

        @Use({REG, CONST})
        Value right;

        private final LabelRef ifTrue;
        private final LabelRef ifFalse;

        Branch(BranchCondition comparison, Value x, Value y, LabelRef ifTrue, LabelRef ifFalse) {
            super(TYPE);
            this.condition = comparison.branch();
            this.left = comparison.swapped() ? y : x;
            this.right = comparison.swapped() ? x : y;
            this.ifTrue = ifTrue;
            this.ifFalse = ifFalse;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            XReg first = asm.use(left, XReg.T0);
            XReg second = asm.use(right, XReg.T1);
            if (crb.isSuccessorEdge(ifTrue)) {
                asm.branch(condition.negated(), first, second, ifFalse.label());
                return;
            }
            asm.branch(condition, first, second, ifTrue.label());
            if (!crb.isSuccessorEdge(ifFalse)) {
                crb.asm.jmp(ifFalse.label());
            }
        }
    }

    /** Picks one of two values, by branching over a move. */
    static final class Select extends RiscvOp {
        static final LIRInstructionClass<Select> TYPE = LIRInstructionClass.create(Select.class);

        @Opcode private final Op condition;

        @Def(REG)
        AllocatableValue result;

        @Use({REG, CONST})
        Value left;

        @Use({REG, CONST})
        Value right;

        @Use(REG)
        AllocatableValue ifTrue;

        @Use(REG)
        AllocatableValue ifFalse;

        Select(
                AllocatableValue result,
                BranchCondition comparison,
                Value x,
                Value y,
                AllocatableValue ifTrue,
                AllocatableValue ifFalse) {
            super(TYPE);
            this.condition = comparison.branch();
            this.result = result;
            this.left = comparison.swapped() ? y : x;
            this.right = comparison.swapped() ? x : y;
            this.ifTrue = ifTrue;
            this.ifFalse = ifFalse;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            asm.mv(XReg.T2, Registers.of(ifTrue));
            asm.emit(
                    condition,
                    asm.use(left, XReg.T0),
                    asm.use(right, XReg.T1),
                    new Imm(2 * Insn.BYTES));
            asm.mv(XReg.T2, Registers.of(ifFalse));
            asm.mv(Registers.of(result), XReg.T2);
        }
    }
}
