package org.riscv.intrinsics.algorithm.digest.lab;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workload;
import org.riscv.intrinsics.lab.Workloads;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Locale;

/** Any of the JDK's digests through its API. */
public final class DigestOperations {
    private DigestOperations() {}

    /** It has the JDK's name in lower case. */
    public static Operation of(String name, String peerName, String intrinsic) {
        return new Operation(
                        name.toLowerCase(Locale.ROOT),
                        Operation.Shape.UPDATE,
                        (in, unused) -> updates(name, in))
                .by(intrinsic, Digest.MANY)
                .beside(() -> Peer.ofDigest(peerName));
    }

    /** Only the end shows a result, as the digest of a copy would have C2 discard its code. */
    private static Workload updates(String name, byte[] in) throws GeneralSecurityException {
        MessageDigest digest = MessageDigest.getInstance(name, "SUN");
        return new Workload(
                size -> digest.update(in, Workloads.OFFSET, size),
                () -> new byte[0],
                digest::digest);
    }
}
