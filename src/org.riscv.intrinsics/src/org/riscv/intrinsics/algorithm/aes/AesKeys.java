package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkField;

/** Where each JDK keeps AES's schedules, and which of them its C2 passes on riscv64. */
enum AesKeys {
    /** C2 passes the schedule of the direction that the cipher was set up for. */
    OF_DIRECTION(Jdk.OLDEST, Jdk.USUAL - 1, "AESCrypt", "K", "[I", "K"),
    /** C2 passes the first of the two, which is the forward one. */
    IN_PAIR(Jdk.USUAL, Jdk.USUAL, "AESCrypt", "sessionK", "[[I", "K"),
    /** C2 passes the forward one. */
    APART(26, Integer.MAX_VALUE, "AES_Crypt", "sessionKe", "[I", "sessionKd");

    static final AesKeys RUNNING = of(Jdk.RUNNING);

    final String cipher;

    /** What C2 passes. In a cipher that encrypts, it is the forward schedule. */
    final JdkField forward;

    /** In a cipher that decrypts, the inverse schedule. */
    final JdkField inverse;

    private final int first;
    private final int last;

    AesKeys(int first, int last, String name, String forward, String type, String inverse) {
        this.first = first;
        this.last = last;
        this.cipher = AesLayout.PROVIDER + name;
        this.forward = new JdkField(cipher, forward, type);
        this.inverse = new JdkField(cipher, inverse, "[I");
    }

    private static AesKeys of(int jdk) {
        return jdk <= OF_DIRECTION.last ? OF_DIRECTION : jdk <= IN_PAIR.last ? IN_PAIR : APART;
    }

    /** Confines an intrinsic to the JDKs that keep their keys so. */
    Intrinsic confine(Intrinsic intrinsic) {
        return intrinsic.since(first).until(last);
    }

    /** Whether the JDK cuts long input of CBC and CTR. The oldest does not. */
    boolean cutsInput() {
        return this != OF_DIRECTION;
    }
}
