package org.riscv.intrinsics.algorithm.digest.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.hotspot.Native;

import java.security.MessageDigest;

/**
 * A stand-in for SHA-1 or SHA-2 that also ends both of an HMAC's hashes, with the padding of FIPS
 * 180-4, section 5.1. The inner result goes straight into the outer hash's one block.
 */
final class KeyedSha extends KeyedDigest {
    /** The length field takes an eighth of a block. */
    private static final int LENGTH_SHARE = 8;

    private final int blockBytes;
    private final int digestBytes;

    KeyedSha(MessageDigest own, DigestFields fields, byte[] innerPad, byte[] outerPad) {
        super(own, fields, innerPad, outerPad);
        blockBytes = innerPad.length;
        digestBytes = own.getDigestLength();
    }

    @Override
    public byte @Nullable [] tag() {
        States known = states;
        if (known == null) {
            return null;
        }
        own.update(padding(0, fields.count(own)));
        byte[] block = padding(digestBytes, blockBytes + digestBytes);
        writeResult(block);
        fields.restore(own, known.outer(), blockBytes);
        own.update(block);
        byte[] tag = new byte[digestBytes];
        writeResult(tag);
        own.reset();
        return tag;
    }

    /** What follows a message of {@code count} bytes, with some room in front. */
    private byte[] padding(int room, long count) {
        int least = 1 + blockBytes / LENGTH_SHARE;
        byte[] bytes = new byte[room + least + ((int) -(count + least) & (blockBytes - 1))];
        bytes[room] = (byte) 0x80;
        int at = bytes.length;
        for (long bits = count * Byte.SIZE; bits != 0; bits >>>= Byte.SIZE) {
            bytes[--at] = (byte) bits;
        }
        return bytes;
    }

    private void writeResult(byte[] output) {
        Object state = fields.state(own);
        for (int i = 0; i < digestBytes / Integer.BYTES; i++) {
            int word =
                    state instanceof int[] words
                            ? words[i]
                            : (int) (((long[]) state)[i / 2] >>> (i % 2 == 0 ? Integer.SIZE : 0));
            Native.UNSAFE.putInt(
                    output,
                    Native.BYTES_OFFSET + (long) i * Integer.BYTES,
                    Integer.reverseBytes(word));
        }
    }
}
