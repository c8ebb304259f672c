package org.riscv.intrinsics.algorithm.aes.lab;

import org.riscv.intrinsics.lab.CipherUse;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

import javax.crypto.spec.IvParameterSpec;

/** ECB, CBC and CTR through the JDK's API. */
public final class AesOperations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        List<Operation> all = new ArrayList<>();
        for (int bits : new int[] {128, 192, 256}) {
            boolean least = bits == 128;
            all.add(of(bits, "ECB", "-enc", "_electronicCodeBook_encryptAESCrypt").featured(least));
            all.add(of(bits, "ECB", "-dec", "_electronicCodeBook_decryptAESCrypt"));
            all.add(
                    of(bits, "CBC", "-enc", "_cipherBlockChaining_encryptAESCrypt")
                            .featured(least));
            all.add(
                    of(bits, "CBC", "-dec", "_cipherBlockChaining_decryptAESCrypt")
                            .featured(least));
            all.add(of(bits, "CTR", "", "_counterMode_AESCrypt").featured(least));
        }
        return all;
    }

    private static Operation of(int bits, String mode, String direction, String intrinsic) {
        return new CipherUse(
                        "AES/" + mode + "/NoPadding",
                        "AES",
                        bits / Byte.SIZE,
                        16,
                        iv -> mode.equals("ECB") ? null : new IvParameterSpec(iv),
                        false)
                .operation(
                        "aes" + bits + "-" + mode.toLowerCase(Locale.ROOT) + direction,
                        direction.equals("-dec"))
                .by(intrinsic)
                .beside(() -> peers(bits, mode, direction.equals("-dec")))
                .bypassing("_aescrypt_encryptBlock", "_aescrypt_decryptBlock");
    }

    private static List<Peer> peers(int bits, String mode, boolean decrypts) {
        int number = mode.equals("ECB") ? 1 : mode.equals("CBC") ? 3 : 6;
        Peer.Gcrypt gcrypt = new Peer.Gcrypt("AES" + bits, number, mode.equals("CBC") ? 16 : 0);
        return Peer.ofCipher(
                "AES-" + bits + "-" + mode, gcrypt, decrypts ? Peer.Use.DECRYPT : Peer.Use.ENCRYPT);
    }
}
