package org.riscv.intrinsics.algorithm.lattice.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

import javax.crypto.KEM;

/** An encapsulation of ML-KEM-768. */
public final class MlKemOperations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        Operation encapsulation =
                new Operation(
                                "mlkem768-encaps",
                                Operation.Shape.CALL,
                                (unused, unusedToo) -> encapsulations())
                        .by("_double_keccak")
                        .inFigures()
                        .warmAfter(6000);
        Stream.of(
                        "Ntt",
                        "InverseNtt",
                        "NttMult",
                        "AddPoly_2",
                        "AddPoly_3",
                        "12To16",
                        "BarrettReduce")
                .forEach(name -> encapsulation.by("_kyber" + name));
        return List.of(encapsulation);
    }

    private static Workload encapsulations() throws GeneralSecurityException {
        PublicKey key = Workloads.keys("ML-KEM", new NamedParameterSpec("ML-KEM-768")).getPublic();
        KEM.Encapsulator encapsulator =
                KEM.getInstance("ML-KEM").newEncapsulator(key, Workloads.repeatable());
        byte[][] last = {{}};
        return new Workload(
                unused -> last[0] = encapsulator.encapsulate().encapsulation(), () -> last[0]);
    }
}
