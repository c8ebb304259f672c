package org.riscv.intrinsics.algorithm.lattice.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The verification of an ML-DSA-65 signature of 128 bytes. */
public final class MlDsaOperations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        Operation verification =
                new Operation(
                                "mldsa65-verify",
                                Operation.Shape.CALL,
                                (unused, unusedToo) -> verifications())
                        .by("_double_keccak")
                        .inFigures()
                        .warmAfter(1200);
        Stream.of("AlmostNtt", "AlmostInverseNtt", "NttMult", "MontMulByConstant", "DecomposePoly")
                .forEach(name -> verification.by("_dilithium" + name));
        return List.of(verification);
    }

    private static Workload verifications() throws GeneralSecurityException {
        KeyPair keys = Workloads.keys("ML-DSA", new NamedParameterSpec("ML-DSA-65"));
        byte[] message = Workloads.random(128);
        Signature signature = Signature.getInstance("ML-DSA");
        signature.initSign(keys.getPrivate(), Workloads.repeatable());
        signature.update(message);
        byte[] signed = signature.sign();
        signature.initVerify(keys.getPublic());
        return new Workload(
                unused -> {
                    signature.update(message);
                    if (!signature.verify(signed)) {
                        throw new GeneralSecurityException("a good signature was refused");
                    }
                },
                signed::clone);
    }
}
