/**
 * A RISC-V back end for Graal on HotSpot.
 *
 * <p>An {@code int} in a register is always sign-extended. A compressed reference is always
 * zero-extended, as the collector rewrites only its low half. t0, t1 and t2 are never allocated:
 * any op may use them as it likes.
 */
@NullMarked
package org.riscv.intrinsics.graal.backend;

import org.jspecify.annotations.NullMarked;
