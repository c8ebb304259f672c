/**
 * A RISC-V back end for Graal on HotSpot. It compiles integer arithmetic, fields, arrays, loops and
 * calls, and bails out of floating point, locks, switches and stores of references.
 *
 * <p>An {@code int} in a register is always sign-extended. t0, t1 and t2 are never allocated: any
 * op may use them as it likes.
 */
@NullMarked
package org.riscv.intrinsics.graal.backend;

import org.jspecify.annotations.NullMarked;
