package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.calc.Condition;

import org.riscv.intrinsics.asm.Op;

/**
 * One of Graal's conditions as a RISC-V branch, which may take the operands the other way round.
 */
record Comparison(Op branch, boolean swapped) {
    /** Sign extension keeps the unsigned order too, so one branch serves both widths. */
    static Comparison of(Condition condition) {
        return switch (condition) {
            case EQ -> new Comparison(Op.BEQ, false);
            case NE -> new Comparison(Op.BNE, false);
            case LT -> new Comparison(Op.BLT, false);
            case GE -> new Comparison(Op.BGE, false);
            case GT -> new Comparison(Op.BLT, true);
            case LE -> new Comparison(Op.BGE, true);
            case BT -> new Comparison(Op.BLTU, false);
            case AE -> new Comparison(Op.BGEU, false);
            case AT -> new Comparison(Op.BLTU, true);
            case BE -> new Comparison(Op.BGEU, true);
        };
    }
}
