package org.riscv.intrinsics.algorithm.curves.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.List;
import java.util.function.Supplier;

/** An ECDSA signature of 128 bytes. */
public final class P256Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                new Operation(
                                "p256-sign",
                                Operation.Shape.CALL,
                                (unused, unusedToo) -> signatures())
                        .by("_intpoly_montgomeryMult_P256")
                        .by("_intpoly_assign")
                        .inFigures()
                        .warmAfter(800));
    }

    private static Workload signatures() throws GeneralSecurityException {
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(
                Workloads.keys("EC", new ECGenParameterSpec("secp256r1")).getPrivate(),
                Workloads.repeatable());
        byte[] message = Workloads.random(128);
        byte[][] last = {{}};
        return new Workload(
                unused -> {
                    signer.update(message);
                    last[0] = signer.sign();
                },
                () -> last[0]);
    }
}
