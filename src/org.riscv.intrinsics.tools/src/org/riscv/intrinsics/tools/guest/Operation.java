package org.riscv.intrinsics.tools.guest;

import java.util.ArrayList;
import java.util.List;

/**
 * Something to do through the JDK's API, by the name that {@code --ops} takes.
 *
 * @param keyBits the size of an AES key, and otherwise 0
 */
public record Operation(
        String name,
        Algorithm algorithm,
        int keyBits,
        boolean decrypt,
        Shape shape,
        boolean direct) {

    /** What is computed. */
    public enum Algorithm {
        CRC32,
        CRC32C,
        ADLER32,
        ECB,
        CBC,
        CTR,
        GCM,
        CHACHA20,
        CHACHA20_POLY1305,
        POLY1305
    }

    /** What one call does. */
    public enum Shape {
        /** One {@code update} of an endless stream. */
        UPDATE,
        /** {@code init} and {@code doFinal}: an AEAD cipher only buffers what it is to decrypt. */
        MESSAGE,
        /** {@code init}, {@code updateAAD} and {@code doFinal} on buffers, as TLS does. */
        RECORD
    }

    public static List<Operation> all() {
        List<Operation> all = new ArrayList<>();
        for (boolean direct : new boolean[] {false, true}) {
            String suffix = direct ? "-direct" : "";
            all.add(checksum("crc32" + suffix, Algorithm.CRC32, direct));
            all.add(checksum("crc32c" + suffix, Algorithm.CRC32C, direct));
            all.add(checksum("adler32" + suffix, Algorithm.ADLER32, direct));
        }
        for (int bits : new int[] {128, 192, 256}) {
            addBothWays(all, "aes" + bits + "-ecb", Algorithm.ECB, bits, Shape.UPDATE);
            addBothWays(all, "aes" + bits + "-cbc", Algorithm.CBC, bits, Shape.UPDATE);
            all.add(update("aes" + bits + "-ctr", Algorithm.CTR, bits));
            addBothWays(all, "aes" + bits + "-gcm", Algorithm.GCM, bits, Shape.MESSAGE);
        }
        all.add(update("chacha20", Algorithm.CHACHA20, 0));
        addBothWays(all, "chacha20-poly1305", Algorithm.CHACHA20_POLY1305, 0, Shape.MESSAGE);
        all.add(update("poly1305", Algorithm.POLY1305, 0));
        addRecords(all, "tls-aes128-gcm", Algorithm.GCM, 128);
        addRecords(all, "tls-aes256-gcm", Algorithm.GCM, 256);
        addRecords(all, "tls-chacha20-poly1305", Algorithm.CHACHA20_POLY1305, 0);
        return all;
    }

    /** For TLS, a record that fills an Ethernet frame. */
    public int mediumSize() {
        return shape == Shape.RECORD ? 1400 : 1024;
    }

    /** How many calls to average over: ChaCha20 makes up to 1 KiB of key stream at once. */
    public int callsPerTrace(int size) {
        return shape == Shape.UPDATE ? Math.ceilDiv(1024, size) : 1;
    }

    private static Operation checksum(String name, Algorithm algorithm, boolean direct) {
        return new Operation(name, algorithm, 0, false, Shape.UPDATE, direct);
    }

    private static Operation update(String name, Algorithm algorithm, int bits) {
        return new Operation(name, algorithm, bits, false, Shape.UPDATE, false);
    }

    private static void addBothWays(
            List<Operation> all, String name, Algorithm algorithm, int bits, Shape decryption) {
        all.add(update(name + "-enc", algorithm, bits));
        all.add(new Operation(name + "-dec", algorithm, bits, true, decryption, false));
    }

    private static void addRecords(List<Operation> all, String name, Algorithm cipher, int bits) {
        for (boolean direct : new boolean[] {false, true}) {
            for (boolean decrypt : new boolean[] {false, true}) {
                String full = name + (decrypt ? "-dec" : "-enc") + (direct ? "-direct" : "");
                all.add(new Operation(full, cipher, bits, decrypt, Shape.RECORD, direct));
            }
        }
    }
}
