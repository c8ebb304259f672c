/** Kernels for Adler-32, CRC-32 and CRC-32C. */
@NullMarked
package org.riscv.intrinsics.kernel.checksum;

import org.jspecify.annotations.NullMarked;
