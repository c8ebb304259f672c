/** AES by table lookups, for those who ask. It is not constant-time. */
@NullMarked
package org.riscv.intrinsics.algorithm.aes.table;

import org.jspecify.annotations.NullMarked;
