package org.riscv.intrinsics.tools.lab.spec;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import org.jspecify.annotations.Nullable;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KeySchedule;
import org.riscv.intrinsics.tools.lab.reference.ChaCha20;
import org.riscv.intrinsics.tools.lab.reference.Poly1305;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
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
public class SpecificationTest {

    private final Draw draw;
    private final SecretKeySpec key;
    private final SplittableRandom random;

    public SpecificationTest(int seed) {
        Content content =
                new Content(128 + 64 * (seed % 3), Fill.values()[seed % 4], seed, seed, false);
        draw = new Draw(content);
        ByteBuffer words = ByteBuffer.allocate(content.keyBits() / Byte.SIZE);
        words.asIntBuffer()
                .put(
                        draw.cipher().schedule(KeySchedule.FORWARD),
                        0,
                        content.keyBits() / Integer.SIZE);
        key = new SecretKeySpec(words.array(), "AES");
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
        assertChecksum(Contract.CRC32, new CRC32(), head, data, 0);
        assertChecksum(Contract.CRC32_BYTE, new CRC32(), head, new byte[] {head[0]}, 0);
        assertChecksum(Contract.CRC32C, new CRC32C(), head, data, -1);
        assertChecksum(Contract.ADLER32, new Adler32(), head, data, 0);
    }

    @Test
    public void blockModes() throws GeneralSecurityException {
        byte[] data = draw.secretBytes(320);
        Values state = new Values();
        state.put("chain", new byte[16]);
        assertArrayEquals(
                jdk("AES/ECB/NoPadding", Cipher.ENCRYPT_MODE, key, null, data),
                inTwoCalls(Contract.AES_ECB_ENCRYPT, state, data));
        assertArrayEquals(
                jdk("AES/ECB/NoPadding", Cipher.DECRYPT_MODE, key, null, data),
                inTwoCalls(Contract.AES_ECB_DECRYPT, state, data));
        IvParameterSpec iv = new IvParameterSpec(draw.secretBytes(16));
        state.put("chain", iv.getIV());
        assertArrayEquals(
                jdk("AES/CBC/NoPadding", Cipher.ENCRYPT_MODE, key, iv, data),
                inTwoCalls(Contract.AES_CBC_ENCRYPT, state.copy(), data));
        assertArrayEquals(
                jdk("AES/CBC/NoPadding", Cipher.DECRYPT_MODE, key, iv, data),
                inTwoCalls(Contract.AES_CBC_DECRYPT, state, data));
    }

    @Test
    public void counterModeAcrossItsCarries() throws GeneralSecurityException {
        for (int i = 0; i < 30; i++) {
            byte[] data = draw.data(random.nextInt(1, 300));
            IvParameterSpec iv = new IvParameterSpec(draw.counter(data.length / 16));
            Values state = new Values();
            state.put("counter", iv.getIV());
            state.put("keyStream", new byte[16]);
            state.putInts("used", 16);
            assertArrayEquals(
                    jdk("AES/CTR/NoPadding", Cipher.ENCRYPT_MODE, key, iv, data),
                    inTwoCalls(Contract.AES_CTR, state, data));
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
        for (Contract contract : List.of(Contract.AES_GCM_ENCRYPT, Contract.AES_GCM_DECRYPT)) {
            boolean encrypts = contract == Contract.AES_GCM_ENCRYPT;
            ByteBuffer subkey = ByteBuffer.wrap(draw.cipher().encrypt(new byte[16]));
            Values state = new Values();
            state.put("counter", ByteBuffer.allocate(16).put(nonce).putInt(2).array());
            state.putLongs("hash", 0, 0);
            state.putLongs("subkeys", subkey.getLong(), subkey.getLong());
            assertArrayEquals(
                    encrypts ? ciphertext : data,
                    inTwoCalls(contract, state, encrypts ? data : ciphertext));
            apply(
                    Contract.GHASH,
                    state,
                    ByteBuffer.allocate(16).putLong(8, data.length * 8L).array());
            byte[] hash =
                    ByteBuffer.allocate(16)
                            .putLong(state.longs("hash")[0])
                            .putLong(state.longs("hash")[1])
                            .array();
            byte[] pad =
                    draw.cipher().encrypt(ByteBuffer.allocate(16).put(nonce).putInt(1).array());
            assertArrayEquals(
                    Arrays.copyOfRange(sealed, data.length, sealed.length),
                    Specification.xor(hash, pad));
        }
    }

    @Test
    public void gcmCounterWrapsAt32Bits() {
        Values state = Specification.of(Contract.AES_GCM_ENCRYPT).start(draw, 0);
        state.putInts("counter", -1, -1, -1, -1);
        apply(Contract.AES_GCM_ENCRYPT, state, new byte[16]);
        assertArrayEquals(new int[] {-1, -1, -1, 0}, state.ints("counter"));
    }

    @Test
    public void chaCha20AndPoly1305() throws GeneralSecurityException {
        Values state = Specification.of(Contract.CHACHA20_XOR).start(draw, 0);
        int[] words = state.ints("state");
        SecretKeySpec secret = new SecretKeySpec(state.bytes("state"), 16, 32, "ChaCha20");
        byte[] nonce = Arrays.copyOfRange(state.bytes("state"), 52, 64);
        byte[] data = draw.data(64 * random.nextInt(1, 20));
        byte[] sealed =
                jdk(
                        "ChaCha20-Poly1305",
                        Cipher.ENCRYPT_MODE,
                        secret,
                        new IvParameterSpec(nonce),
                        data);
        words[ChaCha20.COUNTER] = 1;
        state.putInts("state", words);
        apply(Contract.CHACHA20_XOR, state, data);
        assertArrayEquals(Arrays.copyOf(sealed, data.length), state.bytes("out"));

        words[ChaCha20.COUNTER] = 0;
        state.putInts("state", words);
        apply(Contract.CHACHA20_KEY_STREAM, state, new byte[0]);
        byte[] stream = state.bytes("keyStream");
        assertArrayEquals(
                jdk(
                        "ChaCha20",
                        Cipher.ENCRYPT_MODE,
                        secret,
                        new ChaCha20ParameterSpec(nonce, 0),
                        new byte[1024]),
                stream);

        state.putLongs("r", Poly1305.toLimbs(Poly1305.clamped(stream)));
        state.putLongs("accumulator", new long[Poly1305.LIMBS]);
        apply(Contract.POLY1305, state, state.bytes("out"));
        apply(
                Contract.POLY1305,
                state,
                ByteBuffer.allocate(16)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .putLong(8, data.length)
                        .array());
        BigInteger tag =
                Poly1305.fromLimbs(state.longs("accumulator")).add(Poly1305.number(stream, 16));
        assertEquals(Poly1305.number(sealed, data.length), tag.mod(BigInteger.TWO.pow(128)));
    }

    private void assertChecksum(
            Contract contract, Checksum jdk, byte[] head, byte[] data, int inversion) {
        jdk.update(head);
        Values call = new Values();
        call.put(contract.arguments().getFirst().name(), (int) jdk.getValue() ^ inversion);
        call.put("value", head[0]);
        apply(contract, call, data);
        jdk.update(data);
        assertEquals(
                contract.name(), (int) jdk.getValue() ^ inversion, call.integer(Values.RESULT));
    }

    private byte[] inTwoCalls(Contract contract, Values state, byte[] data) {
        int unit = Specification.of(contract).unit();
        int cut = random.nextInt(data.length / unit + 1) * unit;
        ByteBuffer out = ByteBuffer.allocate(data.length);
        for (byte[] piece :
                List.of(Arrays.copyOf(data, cut), Arrays.copyOfRange(data, cut, data.length))) {
            apply(contract, state, piece);
            out.put(state.bytes("out"));
        }
        return out.array();
    }

    private void apply(Contract contract, Values call, byte[] data) {
        call.put("in", data);
        call.put("data", data);
        call.put("length", data.length);
        Specification.of(contract).apply(call, draw);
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
