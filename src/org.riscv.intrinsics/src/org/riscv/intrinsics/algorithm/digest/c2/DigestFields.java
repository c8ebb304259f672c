package org.riscv.intrinsics.algorithm.digest.c2;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.algorithm.digest.Digest;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;

import java.security.MessageDigest;
import java.util.Arrays;

/** Saves and restores one of the JDK's digests between blocks, where an array is all its state. */
final class DigestFields {
    static final JdkField ENGINE =
            new JdkField(
                    "java.security.MessageDigest$Delegate",
                    "digestSpi",
                    "Ljava/security/MessageDigestSpi;");

    private static final JdkField COUNT = new JdkField(Digest.BASE, "bytesProcessed", "J");

    private final Class<?> wrapper;
    private final Class<?> engine;
    private final long engineOffset;
    private final long countOffset;
    private final long stateOffset;

    DigestFields(JdkField state) throws Declined {
        wrapper = ENGINE.find().getDeclaringClass();
        engine = state.find().getDeclaringClass();
        engineOffset = ENGINE.offset();
        countOffset = COUNT.offset();
        stateOffset = state.offset();
    }

    /** The other methods take only such a digest. */
    boolean areOf(MessageDigest digest) {
        return wrapper.isInstance(digest) && engine.isInstance(engineOf(digest));
    }

    private Object engineOf(MessageDigest digest) {
        return UNSAFE.getReference(digest, engineOffset);
    }

    /** The bytes of its message so far, or less than 0 where a reset is due. */
    long count(MessageDigest digest) {
        return UNSAFE.getLong(engineOf(digest), countOffset);
    }

    /** An array of ints or longs. */
    Object state(MessageDigest digest) {
        return UNSAFE.getReference(engineOf(digest), stateOffset);
    }

    Object copyOfState(MessageDigest digest) {
        Object state = state(digest);
        return state instanceof int[] words ? words.clone() : ((long[]) state).clone();
    }

    /** Goes back to a copied state, after so many bytes. It must hold no part of a block. */
    void restore(MessageDigest digest, Object saved, int bytes) {
        Object state = state(digest);
        if (saved instanceof int[] words) {
            System.arraycopy(words, 0, (int[]) state, 0, words.length);
        } else {
            long[] words = (long[]) saved;
            System.arraycopy(words, 0, (long[]) state, 0, words.length);
        }
        UNSAFE.putLong(engineOf(digest), countOffset, bytes);
    }

    static void wipe(Object saved) {
        if (saved instanceof int[] words) {
            Arrays.fill(words, 0);
        } else {
            Arrays.fill((long[]) saved, 0);
        }
    }
}
