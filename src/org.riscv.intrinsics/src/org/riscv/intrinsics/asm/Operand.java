package org.riscv.intrinsics.asm;

/** What an instruction's field holds. */
public sealed interface Operand permits XReg, VReg, Imm, Label, VType {}
