/** ChaCha20 (RFC 8439), and the XOR of data with a key stream. */
@NullMarked
package org.riscv.intrinsics.kernel.chacha20;

import org.jspecify.annotations.NullMarked;
