package org.riscv.intrinsics.algorithm.curves.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.function.Supplier;

import javax.crypto.KeyAgreement;

/** An X25519 agreement. */
public final class Curve25519Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                new Operation("x25519", Operation.Shape.CALL, (unused, unusedToo) -> agreements())
                        .by("_intpoly_mult_25519")
                        .by("_intpoly_square_25519")
                        .warmAfter(800));
    }

    private static Workload agreements() throws GeneralSecurityException {
        KeyPair keys = Workloads.keys("X25519", NamedParameterSpec.X25519);
        KeyAgreement agreement = KeyAgreement.getInstance("X25519");
        byte[] secret = new byte[32];
        return new Workload(
                unused -> {
                    agreement.init(keys.getPrivate());
                    agreement.doPhase(keys.getPublic(), true);
                    agreement.generateSecret(secret, 0);
                },
                secret::clone);
    }
}
