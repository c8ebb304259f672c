package org.riscv.intrinsics.algorithm.chacha20.lab;

import org.riscv.intrinsics.lab.CipherUse;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/** ChaCha20 through the JDK's API, alone and with Poly1305. */
public final class ChaCha20Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        CipherUse alone =
                new CipherUse(
                        "ChaCha20",
                        "ChaCha20",
                        32,
                        12,
                        nonce -> new ChaCha20ParameterSpec(nonce, 0),
                        false);
        CipherUse aead =
                new CipherUse("ChaCha20-Poly1305", "ChaCha20", 32, 12, IvParameterSpec::new, true);
        List<Operation> all = new ArrayList<>(aead.records("chacha20-poly1305"));
        all.getFirst().featured(true);
        all.addFirst(aead.operation("chacha20-poly1305-dec", true));
        all.addFirst(
                aead.operation("chacha20-poly1305-enc", false)
                        .beside(() -> peers("ChaCha20-Poly1305", 10))
                        .featured(true));
        all.addFirst(
                alone.operation("chacha20", false)
                        .beside(() -> peers("ChaCha20", 4))
                        .featured(true));
        all.forEach(one -> one.by("_chacha20Block").withBulkPath());
        all.stream().skip(1).forEach(one -> one.by("_poly1305_processBlocks"));
        return all;
    }

    private static List<Peer> peers(String name, int gcryptMode) {
        return Peer.ofCipher(name, new Peer.Gcrypt("ChaCha20", gcryptMode, 12), Peer.Use.ENCRYPT);
    }
}
