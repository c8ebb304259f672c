package org.riscv.intrinsics.algorithm.digest.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.hotspot.Log;

/** Gives the HMACs of a digest a {@link KeyedDigest}, once its stub for one block is ready. */
public class DigestExtras extends Extras {
    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes) {
        Binding binding = intrinsic.binding();
        if (Jdk.isKnown() && binding.method().declaration().equals(Digest.COMPRESS_ONE)) {
            try {
                HmacHooks.require(routes);
                KeyedDigests.serve((Digest) Catalog.algorithmOf(intrinsic), binding);
            } catch (Declined | ReflectiveOperationException | RuntimeException | LinkageError e) {
                Log.warn("HMAC hashes its key for each message: " + e.getMessage());
            }
        }
        return "";
    }
}
