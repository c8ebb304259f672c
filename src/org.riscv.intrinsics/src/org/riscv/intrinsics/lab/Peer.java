package org.riscv.intrinsics.lab;

import java.util.List;

/**
 * The same work in one of Debian's native libraries.
 *
 * @param calls in the notation of {@code rvi cost --call}
 */
public record Peer(String name, String library, String calls) {
    private static final String OPENSSL = "libcrypto.so.3";
    private static final String GCRYPT = "libgcrypt.so.20";
    private static final String START_GCRYPT = "gcry_check_version(0); ";

    /** What a cipher is to do. */
    public enum Use {
        ENCRYPT(""),
        DECRYPT(" decrypt"),
        /** It has no output, and only authenticates. */
        AAD(" AAD");

        private final String suffix;

        Use(String suffix) {
            this.suffix = suffix;
        }
    }

    /**
     * A cipher as libgcrypt knows it.
     *
     * @param mode its number among {@code GCRY_CIPHER_MODE_*}
     */
    public record Gcrypt(String cipher, int mode, int ivBytes) {}

    /** In zlib and libdeflate, which call it alike. */
    public static List<Peer> ofChecksum(String name) {
        String call = name + "(1, in, size)";
        return List.of(
                new Peer("zlib " + name, "libz.so.1", call),
                new Peer("libdeflate " + name, "libdeflate.so.0", "libdeflate_" + call));
    }

    public static List<Peer> ofDigest(String name) {
        String calls =
                """
                context = EVP_MD_CTX_new(); digest = EVP_MD_fetch(0, "%s", 0) != 0;
                EVP_DigestInit(context, digest) == 1; EVP_DigestUpdate(context, in, size) == 1
                """
                        .formatted(name);
        return List.of(new Peer("OpenSSL " + name, OPENSSL, calls), ofGcryptDigest(name));
    }

    public static Peer ofGcryptDigest(String name) {
        String calls =
                """
                id = gcry_md_map_name("%s") != 0; gcry_md_open(handle, id, 0) == 0;
                gcry_md_write(*handle, in, size)
                """
                        .formatted(name);
        return new Peer("libgcrypt " + name, GCRYPT, START_GCRYPT + calls);
    }

    /** With a key of 32 bytes. */
    public static List<Peer> ofMac(String name) {
        String openssl =
                """
                mac = EVP_MAC_fetch(0, "%s", 0) != 0; context = EVP_MAC_CTX_new(mac);
                EVP_MAC_init(context, key, 32, 0) == 1; EVP_MAC_update(context, in, size) == 1
                """
                        .formatted(name);
        String gcrypt =
                """
                id = gcry_mac_map_name("%s") != 0; gcry_mac_open(handle, id, 0, 0) == 0;
                gcry_mac_setkey(*handle, key, 32) == 0; gcry_mac_write(*handle, in, size) == 0
                """
                        .formatted(name);
        return List.of(
                new Peer("OpenSSL " + name, OPENSSL, openssl),
                new Peer("libgcrypt " + name, GCRYPT, START_GCRYPT + gcrypt));
    }

    /** A cipher in OpenSSL, by that library's name for it, and in libgcrypt. */
    public static List<Peer> ofCipher(String name, Gcrypt other, Use use) {
        String openssl =
                """
                context = EVP_CIPHER_CTX_new(); cipher = EVP_CIPHER_fetch(0, "%s", 0) != 0;
                EVP_CipherInit(context, cipher, key, iv, %d) == 1;
                EVP_CIPHER_CTX_set_padding(context, 0);
                EVP_CipherUpdate(context, %s, written, in, size) == 1
                """
                        .formatted(name, use == Use.DECRYPT ? 0 : 1, use == Use.AAD ? "0" : "out");
        String iv = "gcry_cipher_setiv(*handle, iv, " + other.ivBytes + ") == 0;";
        String work =
                switch (use) {
                    case ENCRYPT -> "encrypt(*handle, out, size,";
                    case DECRYPT -> "decrypt(*handle, out, size,";
                    case AAD -> "authenticate(*handle,";
                };
        String gcrypt =
                """
                id = gcry_cipher_map_name("%s") != 0; gcry_cipher_open(handle, id, %d, 0) == 0;
                bytes = gcry_cipher_get_algo_keylen(id); gcry_cipher_setkey(*handle, key, bytes) == 0;
                %s gcry_cipher_%s in, size) == 0
                """
                        .formatted(other.cipher, other.mode, other.ivBytes == 0 ? "" : iv, work);
        return List.of(
                new Peer("OpenSSL " + name + use.suffix, OPENSSL, openssl),
                new Peer("libgcrypt " + name + use.suffix, GCRYPT, START_GCRYPT + gcrypt));
    }
}
