package org.riscv.intrinsics.algorithm.digest.c2;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.algorithm.digest.c2.boot.StandIn;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.kernel.Argument;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Makes the stand-ins for the digests that have our stubs. */
final class KeyedDigests implements StandIn.Maker {
    private static final String WRAPPER = DigestFields.ENGINE.className() + "$CloneableDelegate";

    private static final List<Kind> SERVED = new CopyOnWriteArrayList<>();

    private record Kind(DigestFields fields, boolean isOfFips180) {
        MessageDigest around(MessageDigest digest, byte[] innerPad, byte[] outerPad) {
            return isOfFips180
                    ? new KeyedSha(digest, fields, innerPad, outerPad)
                    : new KeyedDigest(digest, fields, innerPad, outerPad);
        }
    }

    private KeyedDigests() {}

    static void start() {
        StandIn.makeWith(new KeyedDigests());
    }

    /** Declines unless a stand-in gives the JDK's answer. The binding is that for one block. */
    static void serve(Digest digest, Binding binding)
            throws Declined, ReflectiveOperationException {
        Argument state = binding.contract().find(Argument.Role.STATE).orElseThrow();
        DigestFields fields = new DigestFields(binding.sourceOf(state).path().getFirst());
        Kind kind = new Kind(fields, digest.isOfFips180());

        // MessageDigest.getInstance would read the security properties before the program sets
        // them.
        Sample sample = new Sample(digest, binding);
        MessageDigest own = (MessageDigest) JdkObjects.create(WRAPPER, sample.receiver(), "", null);
        byte[] innerPad = (byte[]) sample.array("[B", binding.contract().unit());
        byte[] outerPad = (byte[]) sample.array("[B", innerPad.length);
        JdkObjects.expect(
                Arrays.equals(
                        hmac(own, innerPad, outerPad),
                        hmac(kind.around(own, innerPad, outerPad), innerPad, outerPad)),
                digest + "'s state");
        SERVED.add(kind);
    }

    private static byte[] hmac(MessageDigest digest, byte[] innerPad, byte[] outerPad) {
        digest.update(innerPad);
        digest.update(JdkObjects.countingBytes());
        byte[] tag = digest instanceof StandIn ours ? ours.tag() : null;
        if (tag != null) {
            return tag;
        }
        byte[] inner = digest.digest();
        digest.update(outerPad);
        return digest.digest(inner);
    }

    @Override
    public MessageDigest around(MessageDigest digest, byte[] innerPad, byte[] outerPad) {
        for (Kind kind : SERVED) {
            if (kind.fields().areOf(digest)) {
                return kind.around(digest, innerPad, outerPad);
            }
        }
        return digest;
    }
}
