package org.riscv.intrinsics.algorithm.chacha20;

import static org.junit.Assert.assertEquals;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.chacha20.patch.ChaCha20Addition;
import org.riscv.intrinsics.binding.Addition;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** The Java that a patch adds to the cipher, in a stand-in whose key stream tells its own place. */
public class ChaCha20AdditionTest {
    private static final String STAND_IN =
"""
import java.security.KeyException;
import java.util.*;

@interface IntrinsicCandidate {}

static class Cipher {
    static final int KS_MAX_LEN = 1024, KS_BLK_SIZE = 64;
    static int fused;
    final int[] startState = new int[16];
    final byte[] keyStream = new byte[KS_MAX_LEN];
    int keyStrOffset, keyStrLimit;
    long counter, finalCounterValue;

    static int implChaCha20Block(int[] state, byte[] result) {
        for (int i = 0; i < 320; i++) result[i] = (byte) ((state[12] + i / 64) * 67 + i % 64);
        return 320;
    }

    static void xor(byte[] stream, int at, byte[] in, int inOff, byte[] out, int outOff, int len) {
        fused++;
        for (int i = 0; i < len; i++) out[outOff + i] = (byte) (stream[at + i] ^ in[inOff + i]);
    }

    void chaCha20Transform(byte[] in, int inOff, int len, byte[] out, int outOff) throws KeyException {
        for (int i = 0; i < len; i++) {
            if (keyStrOffset == keyStrLimit) {
                if (counter >= finalCounterValue) throw new KeyException();
                startState[12] = (int) counter;
                keyStrLimit = (int) Math.min(implChaCha20Block(startState, keyStream), 64 * (finalCounterValue - counter));
                counter += keyStrLimit / 64;
                keyStrOffset = 0;
            }
            out[outOff + i] = (byte) (keyStream[keyStrOffset++] ^ in[inOff + i]);
        }
    }

    @MEMBERS@

    static String transcript(int seed, boolean wrapped) {
        Random random = new Random(seed);
        Cipher cipher = new Cipher();
        cipher.counter = (1L << 32) - 40;
        cipher.finalCounterValue = cipher.counter + (seed % 2 == 0 ? 150 : 1L << 32);
        byte[] in = new byte[seed == 1 ? 300_000 : 4000];
        byte[] out = seed % 3 == 0 ? in : new byte[in.length];
        try {
            for (int call = 0; call < 6; call++) {
                int inOff = random.nextInt(200), len = random.nextInt(in.length - 150), outOff = random.nextInt(200);
                if (wrapped) cipher.@WRAPPER@(in, inOff, len, out, outOff);
                else cipher.chaCha20Transform(in, inOff, len, out, outOff);
            }
            return "done " + Arrays.hashCode(out);
        } catch (KeyException | IndexOutOfBoundsException e) {
            return e.getClass() + " " + Arrays.hashCode(out);
        }
    }
}

void main() {
    for (int seed = 0; seed < 2000; seed++) {
        String expected = Cipher.transcript(seed, false);
        IO.println(expected.equals(Cipher.transcript(seed, true)) ? expected.replaceAll(" \\\\S+$", "") : "differs " + seed);
    }
    IO.println(Cipher.fused > 2000 ? "fused" : "never fused");
}
""";

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void theWrapperGivesTheBytesAndFailuresOfThePlainLoop() throws IOException {
        Addition addition = new ChaCha20Addition().get();
        Path program =
                Files.writeString(
                        folder.getRoot().toPath().resolve("Main.java"),
                        STAND_IN.replace("@MEMBERS@", addition.members())
                                .replace("@WRAPPER@", addition.wrapper()));
        assertEquals(
                Set.of(
                        "done",
                        "fused",
                        "class java.security.KeyException",
                        "class java.lang.ArrayIndexOutOfBoundsException"),
                Set.copyOf(
                        Command.of(Host.jdk().resolve("bin/java"), program)
                                .capture()
                                .orThrow()
                                .out()
                                .lines()
                                .toList()));
    }
}
