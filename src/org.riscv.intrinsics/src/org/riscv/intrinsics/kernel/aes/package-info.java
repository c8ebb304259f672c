/** AES: what the kernels share. Each technique has a package of its own below this one. */
@NullMarked
package org.riscv.intrinsics.kernel.aes;

import org.jspecify.annotations.NullMarked;
