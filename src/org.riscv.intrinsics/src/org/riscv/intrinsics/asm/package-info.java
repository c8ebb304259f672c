/** A RISC-V assembler: the instruction table, registers, labels, linking and listings. */
@NullMarked
package org.riscv.intrinsics.asm;

import org.jspecify.annotations.NullMarked;
