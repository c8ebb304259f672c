package org.riscv.intrinsics.lab;

/** The same work in the sysroot's OpenSSL or zlib, by that library's name for it. */
public record Peer(Use use, String algorithm) {
    /** How an algorithm is called. */
    public enum Use {
        /** The function of zlib that has the algorithm's name. */
        CHECKSUM,
        DIGEST,
        MAC,
        ENCRYPT,
        DECRYPT,
        /** A cipher's update with no output, which only authenticates. */
        AAD
    }
}
