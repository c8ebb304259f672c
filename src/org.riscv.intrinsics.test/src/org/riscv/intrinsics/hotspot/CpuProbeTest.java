package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.OneChecksum;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** Both modes on a K1 with its vendor's Linux, and on a CPU that is not the one named. */
@RunWith(Parameterized.class)
public class CpuProbeTest {
    private static final String VENDORS_LINUX = "6.6.63";
    private static final String INSTALLED = "rvi: installed _updateBytesAdler32 ";

    @Parameterized.Parameter public Mode mode;

    @Parameterized.Parameters(name = "{0}")
    public static List<Mode> modes() {
        return Matrix.LONG ? List.of(Mode.STUBS, Mode.GRAAL) : List.of(Mode.STUBS);
    }

    @Before
    public void needsTheEmulator() {
        assumeFalse(Host.isRiscv64());
    }

    @Test
    public void anOldLinuxGetsOneLineWhoseOptionsTurnVectorsOn() {
        List<String> lines = run("k1", VENDORS_LINUX);
        assertEquals(lines.toString(), 1, lines.size());
        String line = lines.getFirst();
        assertTrue(line, line.matches("rvi: vector kernels are off: .*6\\.6\\.63.*"));

        String options = line.substring(line.indexOf("-XX:")) + " -Drvi.log=true";
        lines = run("k1", VENDORS_LINUX, options.split(" "));
        assertTrue(lines.toString(), lines.contains(INSTALLED + "adler32-v"));
        assertFalse(lines.toString(), lines.contains(line));
    }

    @Test
    public void namingTheCpuDoesNotGetRoundThat() {
        List<String> lines = run("k1", VENDORS_LINUX, "-Drvi.cpu=rv64gcv_zbb", "-Drvi.log=true");
        assertTrue(lines.toString(), lines.getFirst().startsWith("rvi: vector kernels are off"));
        assertTrue(lines.toString(), lines.contains(INSTALLED + "adler32-scalar"));
    }

    @Test
    public void anAbsentExtensionIsRefused() {
        List<String> lines = run("u74", "6.12.0", "-Drvi.cpu=rv64gcv_zba_zbc");
        assertEquals(lines.toString(), 1, lines.size());
        String line = lines.getFirst();
        assertTrue(line, line.matches("rvi: declined all intrinsics: -Drvi.cpu .*: zbc v(;.*)?"));
    }

    /** The lines on standard error of a JVM that computes the right checksum. */
    private List<String> run(String cpu, String linux, String... options) {
        Outcome outcome =
                rvi("java", "--cpu", cpu, "--mode", mode, "--eager", List.of(options))
                        .with(Matrix.allOffBut("_updateBytesAdler32"))
                        .with(
                                "-cp",
                                Installation.locationOf(OneChecksum.class),
                                OneChecksum.class.getName())
                        .env("QEMU_UNAME", linux)
                        .capture()
                        .orThrow();
        assertEquals(OneChecksum.value() + "\n", outcome.out());
        return outcome.err().lines().toList();
    }
}
