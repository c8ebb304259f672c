/** Mode {@code stubs}: the agent that has a stock JVM's C2 call the kernels. */
@NullMarked
package org.riscv.intrinsics.c2;

import org.jspecify.annotations.NullMarked;
