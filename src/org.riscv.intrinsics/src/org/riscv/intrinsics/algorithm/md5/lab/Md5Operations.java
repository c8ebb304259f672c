package org.riscv.intrinsics.algorithm.md5.lab;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Supplier;

/** MD5 through the JDK's API. */
public final class Md5Operations implements Supplier<List<Operation>> {
    @Override
    public List<Operation> get() {
        return List.of(
                new Operation("md5", Operation.Shape.UPDATE, (in, _) -> updates(in))
                        .by("_md5_implCompress", "_digestBase_implCompressMB")
                        .beside(() -> Peer.ofDigest("MD5"))
                        .featured(true));
    }

    private static Workload updates(byte[] in) throws GeneralSecurityException {
        MessageDigest digest = MessageDigest.getInstance("MD5", "SUN");
        return new Workload(
                size -> digest.update(in, Workloads.OFFSET, size),
                () -> ((MessageDigest) digest.clone()).digest());
    }
}
