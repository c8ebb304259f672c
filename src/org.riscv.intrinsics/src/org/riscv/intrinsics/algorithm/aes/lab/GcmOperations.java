package org.riscv.intrinsics.algorithm.aes.lab;

import org.riscv.intrinsics.lab.CipherUse;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

import javax.crypto.spec.GCMParameterSpec;

/** GCM through the JDK's API. */
public final class GcmOperations implements Supplier<List<Operation>> {
    private static final String BOTH = "_galoisCounterMode_AESCrypt";

    @Override
    public List<Operation> get() {
        List<Operation> all = new ArrayList<>();
        for (int bits : new int[] {128, 192, 256}) {
            String name = "aes" + bits + "-gcm";
            CipherUse use =
                    new CipherUse(
                            "AES/GCM/NoPadding",
                            "AES",
                            bits / Byte.SIZE,
                            12,
                            nonce -> new GCMParameterSpec(CipherUse.TAG_BYTES * Byte.SIZE, nonce),
                            true);
            all.add(
                    use.operation(name + "-enc", false)
                            .beside(() -> peers(bits, Peer.Use.ENCRYPT))
                            .featured(bits == 128));
            all.add(use.operation(name + "-dec", true).beside(() -> peers(bits, Peer.Use.DECRYPT)));
            if (bits != 192) {
                List<Operation> records = use.records(name);
                records.getFirst().featured(bits == 128);
                all.addAll(records);
            }
        }
        all.forEach(
                one ->
                        one.by("_counterMode_AESCrypt", BOTH)
                                .by("_ghash_processBlocks", BOTH)
                                .withBulkPath());
        return all;
    }

    private static List<Peer> peers(int bits, Peer.Use use) {
        return Peer.ofCipher("AES-" + bits + "-GCM", new Peer.Gcrypt("AES" + bits, 9, 12), use);
    }
}
