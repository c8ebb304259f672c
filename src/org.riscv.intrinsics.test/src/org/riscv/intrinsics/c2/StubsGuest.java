package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.api.TlsEcho;

import java.math.BigInteger;
import java.util.List;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * What {@link StubsModeTest} runs on the riscv64 JVM. It prints how often each stub was reached.
 */
public final class StubsGuest {
    private static final int LONG_UPDATE_BYTES = 64 * 1024;

    private StubsGuest() {}

    public static void main(String[] tls) throws Exception {
        StubCounters counters = new StubCounters();
        // Short numbers stay in Java until C2 comes, so a long one is first.
        BigInteger big = BigInteger.valueOf(3).shiftLeft(2400).add(BigInteger.ONE);
        System.out.println(
                big.multiply(big)
                        .multiply(big)
                        .shiftRight(1)
                        .modPow(BigInteger.TEN, big)
                        .bitCount());
        Cipher chacha = Cipher.getInstance("ChaCha20");
        chacha.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(new byte[32], "ChaCha20"),
                new ChaCha20ParameterSpec(new byte[12], 0));
        long before = counters.throughJni("chacha20Block");
        chacha.update(new byte[LONG_UPDATE_BYTES]);
        System.out.println(
                "key streams for a long update " + (counters.throughJni("chacha20Block") - before));
        for (Scenario scenario :
                List.of(Scenario.SPLIT_UPDATES, Scenario.OVERLAP, Scenario.CHECKSUM_BUFFERS)) {
            System.out.println(scenario.transcript());
        }
        for (Scenario scenario : Scenario.values()) {
            System.out.println(scenario.transcript());
        }
        System.out.println(TlsEcho.exchange(tls));
        counters.print();
    }
}
