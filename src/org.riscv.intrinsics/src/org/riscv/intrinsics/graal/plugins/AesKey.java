package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KeySchedule;

/** The round keys of an {@code AESCrypt}, in the schedule that a kernel reads. */
record AesKey(Passed words, Passed count) {
    private static final String AES = Hook.AES_ENCRYPT_BLOCK.className();

    /** Requires that a mode's embedded cipher is AES, and gives its key. */
    static AesKey ofMode(FastPath path, ValueNode mode, Contract contract) {
        ValueNode cipher = path.load(mode, JdkField.MODE_CIPHER);
        path.requireClass(cipher, path.type(AES));
        return of(path, cipher, contract);
    }

    /**
     * {@code K} is the schedule of the cipher's direction, and {@code sessionK[0]} the forward one.
     */
    static AesKey of(FastPath path, ValueNode cipher, Contract contract) {
        boolean decrypts =
                contract == Contract.AES_DECRYPT_BLOCK
                        || contract == Contract.AES_ECB_DECRYPT
                        || contract == Contract.AES_CBC_DECRYPT;
        ValueNode words;
        if (decrypts && path.kernels().kernel(contract).keySchedule() == KeySchedule.FORWARD) {
            words = path.load(path.load(cipher, JdkField.AES_SCHEDULES), 0, JavaKind.Object);
        } else {
            words = path.load(cipher, JdkField.AES_SCHEDULE);
        }
        return new AesKey(path.start(words, JavaKind.Int), Passed.value(path.length(words)));
    }
}
