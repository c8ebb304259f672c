package org.riscv.intrinsics.algorithm.poly1305.lab;

import static org.riscv.intrinsics.lab.Workloads.OFFSET;

import static java.lang.invoke.MethodType.methodType;

import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.function.Supplier;

import javax.crypto.spec.SecretKeySpec;

/** The JDK has no public Poly1305, so this calls the one inside ChaCha20-Poly1305. */
public final class Poly1305Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                new Operation(
                                "poly1305",
                                Operation.Shape.UPDATE,
                                (in, unused) -> Inside.workload(in))
                        .by("_poly1305_processBlocks")
                        .beside(() -> Peer.ofMac("Poly1305"))
                        .featured(true));
    }

    private static final class Inside {
        private static final MethodHandle UPDATE =
                method("engineUpdate", byte[].class, int.class, int.class)
                        .asType(
                                methodType(
                                        void.class,
                                        Object.class,
                                        byte[].class,
                                        int.class,
                                        int.class));

        static Workload workload(byte[] in) throws Throwable {
            var constructor = Class.forName(Poly1305.CLASS).getDeclaredConstructor();
            constructor.setAccessible(true);
            Object mac = constructor.newInstance();
            method("engineInit", Key.class, AlgorithmParameterSpec.class)
                    .invoke(
                            mac,
                            new SecretKeySpec(Workloads.random(32), "ChaCha20"),
                            (AlgorithmParameterSpec) null);
            return new Workload(
                    size -> {
                        UPDATE.invokeExact(mac, in, OFFSET, size);
                    },
                    () -> new byte[0],
                    () -> (byte[]) method("engineDoFinal").invoke(mac));
        }

        private static MethodHandle method(String name, Class<?>... parameters) {
            try {
                var method = Class.forName(Poly1305.CLASS).getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return MethodHandles.lookup().unreflect(method);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("this JDK's Poly1305 has no " + name, e);
            }
        }
    }
}
