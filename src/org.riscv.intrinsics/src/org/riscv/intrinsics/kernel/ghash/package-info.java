/** GHASH, the hash of GCM, in constant time on every CPU. */
@NullMarked
package org.riscv.intrinsics.kernel.ghash;

import org.jspecify.annotations.NullMarked;
