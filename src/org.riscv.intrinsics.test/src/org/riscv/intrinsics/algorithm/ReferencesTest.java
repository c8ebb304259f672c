package org.riscv.intrinsics.algorithm;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.algorithm.aes.lab.PlainAes;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.algorithm.crc.Crc32;
import org.riscv.intrinsics.algorithm.crc.Crc32c;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * What the checker expects of a kernel is what the host's JDK computes. Each message takes two
 * calls.
 */
@RunWith(Parameterized.class)
public class ReferencesTest {

    private final Draw draw;
    private final SecretKeySpec key;
    private final SplittableRandom random;

    public ReferencesTest(int seed) {
        Content content =
                new Content(128 + 64 * (seed % 3), Fill.values()[seed % 4], seed, seed, false);
        draw = new Draw(content);
        key = new SecretKeySpec(draw.key(), "AES");
        random = new SplittableRandom(seed);
    }

    @Parameterized.Parameters(name = "seed {0}")
    public static List<Integer> seeds() {
        return IntStream.range(0, 6).boxed().toList();
    }

    @Test
    public void checksums() {
        byte[] head = draw.secretBytes(9);
        byte[] data = draw.data(random.nextInt(20_000));
        assertChecksum(Crc32.UPDATE, new CRC32(), head, data, 0);
        assertChecksum(Crc32.UPDATE_BYTE, new CRC32(), head, new byte[] {head[0]}, 0);
        assertChecksum(Crc32c.UPDATE, new CRC32C(), head, data, -1);
        assertChecksum(Adler32.UPDATE, new java.util.zip.Adler32(), head, data, 0);
    }

    @Test
    public void blockModes() throws GeneralSecurityException {
        byte[] data = draw.secretBytes(320);
        Values state = new Values();
        state.put(Aes.CHAIN, new byte[16]);
        assertArrayEquals(
                jdk("AES/ECB/NoPadding", Cipher.ENCRYPT_MODE, key, null, data),
                inTwoCalls(Aes.ECB_ENCRYPT, state, data));
        assertArrayEquals(
                jdk("AES/ECB/NoPadding", Cipher.DECRYPT_MODE, key, null, data),
                inTwoCalls(Aes.ECB_DECRYPT, state, data));
        IvParameterSpec iv = new IvParameterSpec(draw.secretBytes(16));
        state.put(Aes.CHAIN, iv.getIV());
        assertArrayEquals(
                jdk("AES/CBC/NoPadding", Cipher.ENCRYPT_MODE, key, iv, data),
                inTwoCalls(Aes.CBC_ENCRYPT, state.copy(), data));
        assertArrayEquals(
                jdk("AES/CBC/NoPadding", Cipher.DECRYPT_MODE, key, iv, data),
                inTwoCalls(Aes.CBC_DECRYPT, state, data));
    }

    @Test
    public void counterModeAcrossItsCarries() throws GeneralSecurityException {
        for (int i = 0; i < 30; i++) {
            byte[] data = draw.data(random.nextInt(1, 300));
            IvParameterSpec iv = new IvParameterSpec(draw.counter(data.length / 16));
            Values state = new Values();
            state.put(Aes.COUNTER, iv.getIV());
            state.put(Aes.KEY_STREAM, new byte[16]);
            state.putInts(Aes.USED, 16);
            assertArrayEquals(
                    jdk("AES/CTR/NoPadding", Cipher.ENCRYPT_MODE, key, iv, data),
                    inTwoCalls(Aes.CTR, state, data));
        }
    }

    @Test
    public void gcmWithItsTag() throws GeneralSecurityException {
        byte[] nonce = draw.secretBytes(12);
        byte[] data = draw.data(160);
        byte[] sealed =
                jdk(
                        "AES/GCM/NoPadding",
                        Cipher.ENCRYPT_MODE,
                        key,
                        new GCMParameterSpec(128, nonce),
                        data);
        byte[] ciphertext = Arrays.copyOf(sealed, data.length);
        for (Contract contract : List.of(Gcm.ENCRYPT, Gcm.DECRYPT)) {
            boolean encrypts = contract == Gcm.ENCRYPT;
            ByteBuffer subkey = ByteBuffer.wrap(new PlainAes(draw.key()).encrypt(new byte[16]));
            Values state = new Values();
            state.put(Aes.COUNTER, ByteBuffer.allocate(16).put(nonce).putInt(2).array());
            state.putLongs(Ghash.HASH, 0, 0);
            state.putLongs(Ghash.SUBKEYS, subkey.getLong(), subkey.getLong());
            assertArrayEquals(
                    encrypts ? ciphertext : data,
                    inTwoCalls(contract, state, encrypts ? data : ciphertext));
            apply(
                    Ghash.ABSORB,
                    state,
                    ByteBuffer.allocate(16).putLong(8, data.length * 8L).array());
            byte[] hash =
                    ByteBuffer.allocate(16)
                            .putLong(state.longs(Ghash.HASH)[0])
                            .putLong(state.longs(Ghash.HASH)[1])
                            .array();
            byte[] pad =
                    new PlainAes(draw.key())
                            .encrypt(ByteBuffer.allocate(16).put(nonce).putInt(1).array());
            assertArrayEquals(
                    Arrays.copyOfRange(sealed, data.length, sealed.length),
                    Arrays.copyOfRange(
                            new BigInteger(1, hash)
                                    .xor(new BigInteger(1, pad))
                                    .setBit(128)
                                    .toByteArray(),
                            1,
                            17));
        }
    }

    @Test
    public void gcmCounterWrapsAt32Bits() {
        Values state = Reference.of(Gcm.ENCRYPT).start(draw, 0);
        state.putInts(Aes.COUNTER, -1, -1, -1, -1);
        apply(Gcm.ENCRYPT, state, new byte[16]);
        assertArrayEquals(new int[] {-1, -1, -1, 0}, state.ints(Aes.COUNTER));
    }

    @Test
    public void chaCha20AndPoly1305() throws GeneralSecurityException {
        Values state = Reference.of(ChaCha20.XOR).start(draw, 0);
        int[] words = state.ints(ChaCha20.STATE);
        SecretKeySpec secret = new SecretKeySpec(state.bytes(ChaCha20.STATE), 16, 32, "ChaCha20");
        byte[] nonce = Arrays.copyOfRange(state.bytes(ChaCha20.STATE), 52, 64);
        byte[] data = draw.data(64 * random.nextInt(1, 20));
        byte[] sealed =
                jdk(
                        "ChaCha20-Poly1305",
                        Cipher.ENCRYPT_MODE,
                        secret,
                        new IvParameterSpec(nonce),
                        data);
        words[ChaCha20.COUNTER_WORD] = 1;
        state.putInts(ChaCha20.STATE, words);
        apply(ChaCha20.XOR, state, data);
        assertArrayEquals(Arrays.copyOf(sealed, data.length), state.bytes(ChaCha20.OUT));

        words[ChaCha20.COUNTER_WORD] = 0;
        state.putInts(ChaCha20.STATE, words);
        apply(ChaCha20.KEY_STREAM, state, new byte[0]);
        byte[] stream = state.bytes(ChaCha20.NEW_STREAM);
        assertArrayEquals(
                jdk(
                        "ChaCha20",
                        Cipher.ENCRYPT_MODE,
                        secret,
                        new ChaCha20ParameterSpec(nonce, 0),
                        new byte[1024]),
                stream);

        BigInteger r =
                littleEndian(stream, 0).and(new BigInteger("0ffffffc0ffffffc0ffffffc0fffffff", 16));
        state.putLongs(
                Poly1305.R,
                IntStream.range(0, 5)
                        .mapToLong(i -> r.shiftRight(26 * i).longValue() & 0x3ffffff)
                        .toArray());
        state.putLongs(Poly1305.ACCUMULATOR, new long[Poly1305.LIMBS]);
        apply(Poly1305.ABSORB, state, state.bytes(ChaCha20.OUT));
        apply(
                Poly1305.ABSORB,
                state,
                ByteBuffer.allocate(16)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(8, data.length)
                        .array());
        BigInteger tag = littleEndian(stream, 16);
        for (int i = 0; i < Poly1305.LIMBS; i++) {
            tag =
                    tag.add(
                            BigInteger.valueOf(state.longs(Poly1305.ACCUMULATOR)[i])
                                    .shiftLeft(26 * i));
        }
        assertEquals(littleEndian(sealed, data.length), tag.mod(BigInteger.TWO.pow(128)));
    }

    private static BigInteger littleEndian(byte[] bytes, int at) {
        byte[] block = Arrays.copyOfRange(bytes, at, at + 16);
        ArrayUtils.reverse(block);
        return new BigInteger(1, block);
    }

    private void assertChecksum(
            Contract contract, Checksum jdk, byte[] head, byte[] data, int inversion) {
        jdk.update(head);
        Values call = new Values();
        call.putInts(contract.arguments().getFirst(), (int) jdk.getValue() ^ inversion);
        call.putInts(Crc32.VALUE, head[0]);
        apply(contract, call, data);
        jdk.update(data);
        assertEquals(
                contract.name(), (int) jdk.getValue() ^ inversion, call.integer(Values.RESULT));
    }

    private byte[] inTwoCalls(Contract contract, Values state, byte[] data) {
        int unit = contract.unit();
        int cut = random.nextInt(data.length / unit + 1) * unit;
        ByteBuffer out = ByteBuffer.allocate(data.length);
        for (byte[] piece :
                List.of(Arrays.copyOf(data, cut), Arrays.copyOfRange(data, cut, data.length))) {
            apply(contract, state, piece);
            out.put(state.bytes(Aes.OUT));
        }
        return out.array();
    }

    private void apply(Contract contract, Values call, byte[] data) {
        contract.find(Argument.Role.DATA).ifPresent(argument -> call.put(argument, data));
        call.putInts(Argument.LENGTH, data.length);
        Reference.of(contract).apply(call, draw);
    }

    private static byte[] jdk(
            String name,
            int mode,
            SecretKeySpec secret,
            @Nullable AlgorithmParameterSpec parameters,
            byte[] data)
            throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(name);
        cipher.init(mode, secret, parameters);
        return cipher.doFinal(data);
    }
}
