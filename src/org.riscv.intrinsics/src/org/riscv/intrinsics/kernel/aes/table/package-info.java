/** AES by table lookups, for serial modes and short input. It is not constant-time. */
@NullMarked
package org.riscv.intrinsics.kernel.aes.table;

import org.jspecify.annotations.NullMarked;
