package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The stubs that mode {@code c2-best} turns on are made of instructions that the profile has. */
public class BaselineTest {
    @Test
    public void everyProfileRunsHotSpotsOwnStubs() throws GeneralSecurityException {
        for (Profile profile : Profile.all()) {
            boolean hasFlags = !Mode.C2_BEST.options(profile, Jdk.USUAL).isEmpty();
            if (hasFlags || Matrix.LONG) {
                check(profile);
            }
        }
    }

    @Test
    public void aesWithoutSha2IsNotEnoughForHotSpotsFlag() {
        String flag = "-XX:+UseZvkn";
        assertFalse(
                Mode.C2_BEST
                        .options(Profile.parse("rv64gcv_zvbb_zvkned"), Jdk.USUAL)
                        .contains(flag));
        assertFalse(
                Mode.C2_BEST
                        .options(Profile.parse("rv64gcv_zvkned_zvknhb"), Jdk.USUAL)
                        .contains(flag));
        for (String cpu : List.of("p670", "k3", "rv64gcv_zvkn", "rv64gcv_zvbb_zvkned_zvknhb")) {
            assertTrue(cpu, Mode.C2_BEST.options(Profile.parse(cpu), Jdk.USUAL).contains(flag));
        }
    }

    private static void check(Profile profile) throws GeneralSecurityException {
        Outcome outcome =
                RiscvJvm.on(profile, Mode.C2_BEST)
                        .options("-Xbatch", "-XX:-TieredCompilation", "-XX:CompileThreshold=200")
                        .options("-XX:+UnlockDiagnosticVMOptions", "-XX:+PrintIntrinsics")
                        .options("-XX:CompileCommand=quiet", "-XX:ErrorFile=/dev/null")
                        .options(
                                "-XX:CompileCommand=compileonly,sun.security.provider.*::implCompress*",
                                "-XX:CompileCommand=compileonly,com.sun.crypto.provider.*::*Block*",
                                "-XX:CompileCommand=compileonly,java.util.zip.*::update*")
                        .run(Guest.class);
        assertTrue(profile + ": " + outcome, outcome.succeeded());
        assertTrue(profile + ": " + outcome, outcome.err().contains(Guest.results()));
        for (String method :
                List.of("SHA2::implCompress0", "SHA5::implCompress0", "::implEncryptBlock")) {
            assertEquals(
                    profile + " calls a stub for " + method,
                    profile.has(Extension.ZVKNED),
                    Pattern.compile(method + " .*\\(intrinsic\\)").matcher(outcome.out()).find());
        }
    }

    /** Uses each algorithm that HotSpot has a stub for, long enough for C2 to call that. */
    static final class Guest {
        private static final int ROUNDS = 500;

        public static void main(String[] args) throws GeneralSecurityException {
            System.err.println(results());
        }

        static String results() throws GeneralSecurityException {
            byte[] data = new byte[256];
            for (String name : List.of("MD5", "SHA-1", "SHA-256", "SHA-512")) {
                MessageDigest digest = MessageDigest.getInstance(name);
                for (int i = 0; i < ROUNDS; i++) {
                    byte[] hash = digest.digest(data);
                    System.arraycopy(hash, 0, data, i % 128, hash.length);
                }
            }
            for (int direction : List.of(Cipher.ENCRYPT_MODE, Cipher.DECRYPT_MODE)) {
                Cipher aes = Cipher.getInstance("AES/CBC/NoPadding");
                aes.init(
                        direction,
                        new SecretKeySpec(data, 0, 16, "AES"),
                        new IvParameterSpec(data, 16, 16));
                for (int i = 0; i < ROUNDS / 10; i++) {
                    data = aes.update(data);
                }
            }
            for (Checksum sum : List.of(new CRC32(), new Adler32())) {
                for (int i = 0; i < ROUNDS; i++) {
                    sum.update(data, 0, data.length);
                    data[i % data.length] ^= (byte) sum.getValue();
                }
            }
            return Arrays.toString(data);
        }
    }
}
