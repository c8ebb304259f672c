/** AES and its modes with the vector crypto extension Zvkned. */
@NullMarked
package org.riscv.intrinsics.algorithm.aes.zvk;

import org.jspecify.annotations.NullMarked;
