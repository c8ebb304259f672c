package org.riscv.intrinsics.asm;

/** What an instruction's field holds. */
public sealed interface Operand permits Reg, Imm, Label, VType {}
