/** AES and its modes with the vector crypto extension Zvkned. */
@NullMarked
package org.riscv.intrinsics.kernel.aes.zvk;

import org.jspecify.annotations.NullMarked;
