package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertEquals;

import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.lang.reflect.Field;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The states that the agent keeps for an HMAC's key. Scenario {@code HMACS} has its results. */
public class HmacTest {
    @ClassRule public static final TemporaryFolder TEMPORARY = new TemporaryFolder();

    private static Outcome outcome;

    /** Prints a line for each test. */
    public static final class Guest {
        private static final byte[] MESSAGE = new byte[20];

        public static void main(String[] args) throws Exception {
            StubCounters counters = new StubCounters();
            System.out.println("SHA-256 blocks " + blocks(mac("SHA256"), "sha256", counters));
            System.out.println("MD5 blocks " + blocks(mac("MD5"), "md5", counters));
            Mac off = mac("SHA1");
            off.doFinal(MESSAGE);
            System.out.println("switched off " + digestOf(off).getClass().getSimpleName());
            wipe();
            System.out.println("wrong after races " + race());
        }

        private static Mac mac(String digest) throws GeneralSecurityException {
            Mac mac = Mac.getInstance("Hmac" + digest);
            mac.init(key(1));
            return mac;
        }

        private static SecretKeySpec key(int value) {
            return new SecretKeySpec(new byte[] {(byte) value}, "Hmac");
        }

        /** For each of four messages. Nothing is hot yet, so each block is a call through JNI. */
        private static List<Long> blocks(Mac mac, String stub, StubCounters counters) {
            List<Long> blocks = new ArrayList<>();
            for (int i = 0; i < 4; i++) {
                long before = calls(stub, counters);
                mac.doFinal(MESSAGE);
                blocks.add(calls(stub, counters) - before);
            }
            return blocks;
        }

        private static long calls(String stub, StubCounters counters) {
            return counters.throughJni(stub + "_implCompress")
                    + counters.throughJni(stub + "_implCompressMB");
        }

        private static void wipe() throws Exception {
            Mac mac = mac("SHA256");
            mac.doFinal(MESSAGE);
            mac.doFinal(MESSAGE);
            Object states = read(digestOf(mac), "states");
            System.out.println("kept words " + words(states));
            mac.init(key(2));
            System.out.println("words after a new key " + words(states));
        }

        private static long words(Object states) {
            return List.of("inner", "outer").stream()
                    .flatMapToInt(name -> Arrays.stream((int[]) read(states, name)))
                    .filter(word -> word != 0)
                    .count();
        }

        /** One thread makes tags while another does too, or sets the key. */
        private static int race() throws Exception {
            Mac reference = mac("SHA256");
            reference.init(key(2));
            byte[] expected = reference.doFinal(MESSAGE);
            int wrong = 0;
            for (int round = 0; round < 150; round++) {
                Mac shared = mac("SHA256");
                boolean setsKey = round % 2 == 0;
                shared.init(key(setsKey ? 1 : 2));
                Thread other = Thread.ofPlatform().start(() -> misuse(shared));
                misuse(shared);
                if (setsKey) {
                    shared.init(key(2));
                } else {
                    misuse(shared);
                }
                other.join();
                misuse(shared);
                wrong += Arrays.equals(expected, shared.doFinal(MESSAGE)) ? 0 : 1;
            }
            return wrong;
        }

        private static void misuse(Mac shared) {
            for (int i = 0; i < 5; i++) {
                try {
                    shared.doFinal(MESSAGE);
                } catch (IndexOutOfBoundsException ignored) {
                    // The stock JVM may throw that too.
                }
            }
        }

        private static Object digestOf(Mac mac) {
            return read(read(mac, "spi"), "md");
        }

        private static Object read(Object owner, String name) {
            for (Class<?> type = owner.getClass(); ; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (field.getName().equals(name)) {
                        return Native.UNSAFE.getReference(
                                owner, Native.UNSAFE.objectFieldOffset(field));
                    }
                }
            }
        }
    }

    @BeforeClass
    public static void runGuest() {
        outcome =
                RiscvJvm.on("u74", Mode.STUBS)
                        .eager()
                        .options(StubCounters.options(TEMPORARY.getRoot().toPath()))
                        .options(
                                Matrix.allOffBut(
                                                "_sha2_implCompress",
                                                "_md5_implCompress",
                                                "_digestBase_implCompressMB")
                                        .toArray(String[]::new))
                        .run(Guest.class)
                        .orThrow();
    }

    private static void assertPrinted(String start, String rest) {
        assertEquals(
                outcome.toString(),
                List.of(start + " " + rest),
                outcome.out().lines().filter(line -> line.startsWith(start)).toList());
    }

    @Test
    public void aKeyIsHashedForItsFirstTwoMessagesOnly() {
        assertPrinted("SHA-256 blocks", "[4, 4, 2, 2]");
        assertPrinted("MD5 blocks", "[4, 4, 2, 2]");
        assertEquals("", outcome.err());
    }

    @Test
    public void aDigestThatIsSwitchedOffStaysTheJdks() {
        assertPrinted("switched off", "CloneableDelegate");
    }

    @Test
    public void aNewKeyWipesTheOldOnesStates() {
        assertPrinted("kept words", "16");
        assertPrinted("words after a new key", "0");
    }

    @Test
    public void aRaceSpoilsNoLaterMessage() {
        assertPrinted("wrong after races", "0");
    }
}
