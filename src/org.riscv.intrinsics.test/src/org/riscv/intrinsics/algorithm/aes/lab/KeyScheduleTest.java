package org.riscv.intrinsics.algorithm.aes.lab;

import static org.junit.Assert.assertArrayEquals;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.aes.AesLayout;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.lab.Workloads;

import java.util.List;

/** The round keys that kernels are checked with are those that the JDK will hand them. */
public class KeyScheduleTest {
    @Test
    public void bothSchedulesAreTheJdks() throws Exception {
        JdkField field = new JdkField("com.sun.crypto.provider.AESCrypt", "sessionK", "[[I");
        for (int bytes : List.of(16, 24, 32)) {
            byte[] key = Workloads.random(bytes);
            int[][] jdk = (int[][]) JdkObjects.read(AesLayout.cipher(false, key), field);
            assertArrayEquals(jdk[0], new PlainAes(key).schedule(false));
            assertArrayEquals(jdk[1], new PlainAes(key).schedule(true));
        }
    }
}
