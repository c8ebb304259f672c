package org.riscv.intrinsics.kernel;

import static org.riscv.intrinsics.kernel.Argument.input;
import static org.riscv.intrinsics.kernel.Argument.integer;
import static org.riscv.intrinsics.kernel.Argument.output;

import java.util.ArrayList;
import java.util.List;

/**
 * What a kernel computes. Several kernels, for different CPUs, share one contract.
 *
 * <p>These rules hold for all of them:
 *
 * <ul>
 *   <li>A length is in bytes and may be 0, in which case nothing is written.
 *   <li>{@code data}, {@code in} and {@code out} have any alignment. State in a {@code long[]} is
 *       aligned to 8 bytes, and all other state to 4.
 *   <li>{@code out} is apart from {@code in}, equal to it, or any number of bytes before it.
 *   <li>No byte outside a buffer is read or written.
 *   <li>AES takes {@code in}, {@code out}, {@code key} and {@code keyWords} first. {@code key} is
 *       the JDK's {@code int[]} of round keys, in the kernel's {@link KeySchedule}, and {@code
 *       keyWords} is its length: 44, 52 or 60.
 * </ul>
 */
public enum Contract {
    /** Returns zlib's {@code crc32(crc, data, length)}, which inverts before and after. */
    CRC32(true, integer("crc"), input("data"), integer("length")),

    /** As {@link #CRC32}, for the low byte of {@code value}. */
    CRC32_BYTE(true, integer("crc"), integer("value")),

    /** Returns the Castagnoli CRC register after {@code data}. It inverts nothing. */
    CRC32C(true, integer("crc"), input("data"), integer("length")),

    /** Returns zlib's {@code adler32(adler, data, length)}. Both halves are below 65521. */
    ADLER32(true, integer("adler"), input("data"), integer("length")),

    /**
     * XORs {@code length} bytes, a multiple of 64, with the key stream of the {@code int[16]}
     * state. Word 12 counts blocks modulo 2^32. The state is not written.
     */
    CHACHA20_XOR(false, input("state"), input("in"), output("out"), integer("length")),

    /**
     * Writes key stream as {@link #CHACHA20_XOR} would use it, and returns how much: a multiple of
     * 64 from 64 to 1024 bytes. {@code keyStream} has 1024 bytes and is aligned to 4. How much may
     * depend on the block counter, which is public.
     */
    CHACHA20_KEY_STREAM(true, input("state"), output("keyStream")),

    /**
     * XORs any number of bytes with {@code keyStream}, which has any alignment and is apart from
     * both.
     */
    XOR_BYTES(false, input("keyStream"), input("in"), output("out"), integer("length")),

    /**
     * Absorbs {@code length} bytes, a multiple of 16, as full blocks. Both {@code long[5]} hold
     * limbs in radix 2^26, least first, and none is negative. Those of {@code r} are below 2^26 and
     * clamped. The accumulator comes and is left as the JDK's own product leaves it: its first four
     * limbs are below 2^26, the last is below 2^27, and it is right modulo 2^130 - 5.
     */
    POLY1305(false, input("data"), integer("length"), output("accumulator"), input("r")),

    /** Encrypts 16 bytes. They are all read before any is written, so any overlap will do. */
    AES_ENCRYPT_BLOCK(false, aes()),

    /** Decrypts 16 bytes. They are all read before any is written, so any overlap will do. */
    AES_DECRYPT_BLOCK(false, aes()),

    /** Encrypts {@code length} bytes, a multiple of 16. */
    AES_ECB_ENCRYPT(false, aes(integer("length"))),

    /** Decrypts {@code length} bytes, a multiple of 16. */
    AES_ECB_DECRYPT(false, aes(integer("length"))),

    /**
     * Encrypts whole blocks. The 16 bytes of {@code chain} are the IV, and then the last
     * ciphertext.
     */
    AES_CBC_ENCRYPT(false, aes(integer("length"), output("chain"))),

    /**
     * Decrypts whole blocks. The 16 bytes of {@code chain} are the IV, and then the last
     * ciphertext.
     */
    AES_CBC_DECRYPT(false, aes(integer("length"), output("chain"))),

    /**
     * XORs any number of bytes with the key stream. {@code counter} is the next block to encrypt,
     * 128 bits and big-endian. {@code keyStream} is the 16 bytes that the previous counter gave, of
     * which the {@code int} at {@code used}, from 0 to 16, are spent. All three are brought up to
     * date; {@code keyStream} may be left as anything when all of it is spent. Threads that race on
     * one cipher can take {@code used} past 16: any value out of range counts as 16, and may be
     * left as it is.
     */
    AES_CTR(false, aes(integer("length"), output("counter"), output("keyStream"), output("used"))),

    /**
     * Absorbs {@code length} bytes, a multiple of 16. {@code hash} is a {@code long[2]}: the two
     * halves of the block, each read big-endian. {@code subkeys} is a {@code long[18]} with H in
     * the same form in its first two. The other 16 are zero at first, and a kernel may keep powers
     * of H there between calls; the GHASH and GCM kernels that one CPU picks must then agree on
     * their form.
     */
    GHASH(false, input("data"), integer("length"), output("hash"), output("subkeys")),

    /**
     * Encrypts {@code length} bytes, a multiple of 16, and absorbs the ciphertext as {@link #GHASH}
     * does. Only the last 32 bits of {@code counter} count, and they wrap. A CPU may have no kernel
     * for this contract, where {@link #AES_CTR} followed by {@link #GHASH} is as fast.
     */
    AES_GCM_ENCRYPT(
            false, aes(integer("length"), output("counter"), output("hash"), output("subkeys"))),

    /** The inverse of {@link #AES_GCM_ENCRYPT}: it absorbs the input. */
    AES_GCM_DECRYPT(
            false, aes(integer("length"), output("counter"), output("hash"), output("subkeys")));

    private final boolean returnsInt;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Argument> arguments;

    Contract(boolean returnsInt, Argument... arguments) {
        this.returnsInt = returnsInt;
        this.arguments = List.of(arguments);
    }

    /** The arguments that every AES contract starts with, and then its own. */
    private static Argument[] aes(Argument... own) {
        List<Argument> all =
                new ArrayList<>(
                        List.of(input("in"), output("out"), input("key"), integer("keyWords")));
        all.addAll(List.of(own));
        return all.toArray(new Argument[0]);
    }

    /** Whether the kernel leaves an {@code int}, sign-extended, in a0. */
    public boolean returnsInt() {
        return returnsInt;
    }

    boolean isAes() {
        return name().startsWith("AES_");
    }

    public List<Argument> arguments() {
        return arguments;
    }
}
