package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tools on a board, which here is the emulated JVM. */
@RunWith(LongRun.Runner.class)
public class RealCpuTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Before
    public void needsTheEmulator() {
        assumeFalse(Host.isRiscv64());
    }

    @Test
    public void anExportMadeOnAK1IsForAK1() throws IOException {
        Path there = temporary.newFolder().toPath();
        Path here = temporary.newFolder().toPath();
        List<String> export = List.of("export", "adler32-v", "--format", "gas", "--out");
        onK1("6.12.0", export, there).orThrow();
        rvi(export, here, "--cpu", "k1").capture().orThrow();
        assertTrue(text(there), text(there).contains("#define RVI_ADLER32_V_VLEN 256"));
        assertEquals(text(here), text(there));
    }

    @Test
    public void anIsaStringWithoutAVlenGetsTheBoards() throws IOException {
        Path there = temporary.newFolder().toPath();
        onK1("6.12.0", "export", "adler32-v", "--format=gas", "--cpu=rv64gcv", "--out", there)
                .orThrow();
        assertTrue(text(there), text(there).contains("#define RVI_ADLER32_V_VLEN 256"));
    }

    @Test
    @LongRun
    public void theToolsLeaveVectorsOffWhereTheJvmDoes() {
        Outcome outcome = onK1("6.6.63", "disasm", "adler32-scalar").orThrow();
        assertTrue(outcome.err(), outcome.err().startsWith("rvi: vector kernels are off"));
    }

    @Test
    @LongRun
    public void aBoardDoesNotPlayARicherOne() {
        Outcome outcome = onK1("6.12.0", "java", "--cpu", "k3", "--mode", "c2-best", "-version");
        assertEquals(outcome.toString(), 2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("lack: zvbb zvbc zvkg zvkned"));
    }

    private static Outcome onK1(String linux, Object... arguments) {
        return rvi("java", "--cpu", "k1", "--mode", "c2", "-XX:TieredStopAtLevel=1")
                .with("--enable-native-access=ALL-UNNAMED")
                .with("--add-exports=java.base/jdk.internal.access=ALL-UNNAMED")
                .with("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
                .with("-cp", System.getProperty("java.class.path"), Rvi.class.getName())
                .with(arguments)
                .env("QEMU_UNAME", linux)
                .capture();
    }

    private static String text(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : Folders.files(folder)) {
            text.append(Files.readString(file));
        }
        return text.toString();
    }
}
