/** Bitsliced AES: one block or many at once, in constant time, with no AES instructions. */
@NullMarked
package org.riscv.intrinsics.algorithm.aes.sliced;

import org.jspecify.annotations.NullMarked;
