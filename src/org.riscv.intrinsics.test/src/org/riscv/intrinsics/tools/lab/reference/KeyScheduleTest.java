package org.riscv.intrinsics.tools.lab.reference;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.kernel.KeySchedule;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** The round keys that kernels are checked with are those that the JDK will hand them. */
public class KeyScheduleTest {
    private static final List<Integer> KEY_BYTES = List.of(16, 24, 32);

    @Test
    public void bothSchedulesAreTheJdks() {
        List<String> ours = new ArrayList<>();
        for (int bytes : KEY_BYTES) {
            for (KeySchedule kind : KeySchedule.values()) {
                ours.add(Arrays.toString(new Aes(key(bytes)).schedule(kind)));
            }
        }
        Outcome jdk =
                RviProcess.java(KeyScheduleTest.class)
                        .env(
                                "JDK_JAVA_OPTIONS",
                                "--add-opens=java.base/com.sun.crypto.provider=ALL-UNNAMED")
                        .capture();
        assertEquals(jdk.orThrow().out().lines().toList(), ours);
    }

    /** Prints the JDK's schedules, in a JVM that has opened them. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Class<?> type = Class.forName("com.sun.crypto.provider.AESCrypt");
        Constructor<?> constructor = type.getDeclaredConstructor();
        Method init = type.getDeclaredMethod("init", boolean.class, String.class, byte[].class);
        Field schedules = type.getDeclaredField("sessionK");
        List.of(constructor, init, schedules).forEach(member -> member.setAccessible(true));
        for (int bytes : KEY_BYTES) {
            Object cipher = constructor.newInstance();
            init.invoke(cipher, false, "AES", key(bytes));
            for (int[] schedule : (int[][]) schedules.get(cipher)) {
                System.out.println(Arrays.toString(schedule));
            }
        }
    }

    private static byte[] key(int bytes) {
        byte[] key = new byte[bytes];
        new SplittableRandom(bytes).nextBytes(key);
        return key;
    }
}
