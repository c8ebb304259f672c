/** Kernels: Java that emits RISC-V for one contract, knowing nothing of Graal or HotSpot. */
@NullMarked
package org.riscv.intrinsics.kernel;

import org.jspecify.annotations.NullMarked;
