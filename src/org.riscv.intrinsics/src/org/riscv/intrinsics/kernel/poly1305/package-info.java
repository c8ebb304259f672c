/** Poly1305 (RFC 8439). */
@NullMarked
package org.riscv.intrinsics.kernel.poly1305;

import org.jspecify.annotations.NullMarked;
