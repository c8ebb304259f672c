package org.riscv.intrinsics.algorithm.sha2.lab;

import org.riscv.intrinsics.algorithm.digest.lab.DigestOperations;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.Supplier;

import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** SHA-256 through the JDK's API, alone and in an HMAC of 128 bytes. */
public final class Sha256Operations implements Supplier<List<Operation>> {
    private static final String INTRINSIC = "_sha2_implCompress";

    @Override
    public List<Operation> get() {
        return List.of(
                DigestOperations.of("SHA-256", "SHA256", INTRINSIC).featured(true),
                new Operation("hmac-sha256", Operation.Shape.CALL, (unused, unusedToo) -> hmac())
                        .by(INTRINSIC)
                        .inFigures());
    }

    private static Workload hmac() throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(Workloads.random(32), "HmacSHA256"));
        byte[] message = Workloads.random(128);
        return new Workload(
                unused -> {
                    mac.update(message);
                    mac.doFinal(message, 0);
                },
                message::clone);
    }
}
