/** The words in which an algorithm says how the JDK and HotSpot reach its kernels. */
@NullMarked
package org.riscv.intrinsics.binding;

import org.jspecify.annotations.NullMarked;
