package org.riscv.intrinsics.algorithm.digest.c2.boot;

import org.jspecify.annotations.Nullable;

import java.security.MessageDigest;
import java.util.Objects;

/** What the JDK's HMAC sees of a digest that stands in for its own, until it gets another key. */
public abstract class StandIn extends MessageDigest {
    private static volatile @Nullable Maker maker;

    /** Gives a stand-in for a digest, or else that digest. */
    public interface Maker {
        MessageDigest around(MessageDigest digest, byte[] innerPad, byte[] outerPad);
    }

    protected StandIn(MessageDigest digest) {
        super(digest.getAlgorithm());
    }

    /** It is shown every key, so only the first counts. That is set before the JDK calls here. */
    public static synchronized void makeWith(Maker first) {
        if (maker == null) {
            maker = first;
        }
    }

    public static MessageDigest around(MessageDigest digest, byte[] innerPad, byte[] outerPad) {
        return Objects.requireNonNull(maker).around(digest, innerPad, outerPad);
    }

    /** Ends the HMAC of a message that has begun, or gives null and leaves that to the JDK. */
    public byte @Nullable [] tag() {
        return null;
    }

    /** Wipes what it has of the key, and gives the JDK's digest back. */
    public abstract MessageDigest release();
}
