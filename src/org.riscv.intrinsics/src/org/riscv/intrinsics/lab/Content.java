package org.riscv.intrinsics.lab;

/**
 * Decides the bytes of a case. Two contents that differ only in {@code fill} and {@code secretSeed}
 * agree in all that is public, such as counters.
 *
 * @param typical whether counters are far from their start and from a carry, and no key stream is
 *     left over
 */
public record Content(int keyBits, Fill fill, long seed, long secretSeed, boolean typical) {
    public Content withKeyBits(int bits) {
        return new Content(bits, fill, seed, secretSeed, typical);
    }

    public Content withSecrets(Fill newFill, long newSeed) {
        return new Content(keyBits, newFill, seed, newSeed, typical);
    }

    public Content asTypical() {
        return new Content(keyBits, fill, seed, secretSeed, true);
    }
}
