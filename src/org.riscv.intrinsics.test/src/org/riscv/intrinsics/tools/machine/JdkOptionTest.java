package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** {@code --jdk} with a number. */
@RunWith(LongRun.Runner.class)
public class JdkOptionTest {
    private static Outcome rvi(Object... words) {
        return Command.of(Installation.home().resolve("rvi"), List.of(words)).capture();
    }

    @Test
    public void modeGraalOnAnotherJdkNamesTheCauseAndModeStubs() {
        for (String command : List.of("java", "compare", "bench")) {
            String err = rvi(command, "--jdk", 21).err();
            assertTrue(
                    err,
                    err.contains(
                            "JDK 21's JVMCI does not fit Graal 25, so mode graal can't run on it;"
                                    + " mode stubs can"));
        }
        assertTrue(Mode.GRAAL.misfit(27).orElseThrow().startsWith("JDK 27 has no JVMCI"));
        assertTrue(rvi("java", "--jdk", 17).err().contains("rvi can set up [21, 25"));
    }

    /** Decryption there needs its key schedule converted, and CRC32 goes through JNI. */
    @Test
    @LongRun
    public void compareRunsOurKernelsOnTheOldest() {
        String out =
                rvi(
                                "compare",
                                "--jdk",
                                21,
                                "--mode",
                                "stubs",
                                "--cpu",
                                "u74",
                                "--ops",
                                "crc32,aes192-cbc-dec",
                                "--sizes",
                                1024)
                        .orThrow()
                        .out();
        assertTrue(out, out.matches("(?s).*crc32-scalar +yes.*aes-cbc-decrypt-sliced +yes.*"));
    }

    @Test
    public void doctorFindsItHealthyWithoutModeGraal() {
        String out = rvi("doctor", "--jdk", 21, "--cpu", "u74").orThrow().out();
        assertTrue(out, out.contains("Mode graal does not work: JDK 21"));
        assertTrue(out, out.matches("(?s).*_counterMode_AESCrypt +installed.*"));
    }
}
