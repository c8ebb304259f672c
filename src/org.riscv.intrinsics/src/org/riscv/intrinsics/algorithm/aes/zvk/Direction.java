package org.riscv.intrinsics.algorithm.aes.zvk;

/** Which way a cipher runs. */
enum Direction {
    ENCRYPT,
    DECRYPT
}
