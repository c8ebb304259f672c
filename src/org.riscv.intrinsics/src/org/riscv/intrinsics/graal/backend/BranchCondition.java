package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.calc.Condition;

import org.riscv.intrinsics.asm.Op;

/**
 * One of Graal's conditions as a RISC-V branch, which may take the operands the other way round.
 */
record BranchCondition(Op branch, boolean swapped) {
    /** Sign extension keeps the unsigned order too, so one branch serves both widths. */
    static BranchCondition of(Condition condition) {
        return switch (condition) {
            case EQ -> new BranchCondition(Op.BEQ, false);
            case NE -> new BranchCondition(Op.BNE, false);
            case LT -> new BranchCondition(Op.BLT, false);
            case GE -> new BranchCondition(Op.BGE, false);
            case GT -> new BranchCondition(Op.BLT, true);
            case LE -> new BranchCondition(Op.BGE, true);
            case BT -> new BranchCondition(Op.BLTU, false);
            case AE -> new BranchCondition(Op.BGEU, false);
            case AT -> new BranchCondition(Op.BLTU, true);
            case BE -> new BranchCondition(Op.BGEU, true);
        };
    }
}
