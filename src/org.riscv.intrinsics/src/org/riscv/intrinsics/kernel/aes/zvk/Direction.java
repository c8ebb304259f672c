package org.riscv.intrinsics.kernel.aes.zvk;

/** Which way a cipher runs. */
enum Direction {
    ENCRYPT,
    DECRYPT
}
