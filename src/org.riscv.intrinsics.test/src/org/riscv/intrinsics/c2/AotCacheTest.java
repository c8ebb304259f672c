package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The agent with an AOT cache that was made without it, whose profiles get C2 going at once. */
public class AotCacheTest {
    @ClassRule public static final TemporaryFolder TEMPORARY = new TemporaryFolder();

    private static Path jar;
    private static Path cache;

    /** Is hot from its first line, and goes on for a while after the agent has finished. */
    public static final class Hot {
        public static void main(String[] args) {
            byte[] data = new byte[64];
            CRC32C crc = new CRC32C();
            for (boolean early = true; early; ) {
                early = agentIsAtWork();
                crc.reset();
                for (int i = 0; i < 100_000; i++) {
                    crc.update(data, 0, data.length);
                }
            }
            System.out.println("sum " + crc.getValue());
        }

        static boolean agentIsAtWork() {
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().equals("rvi stubs")) {
                    return true;
                }
            }
            return false;
        }
    }

    @BeforeClass
    public static void train() throws IOException {
        Path folder = TEMPORARY.getRoot().toPath();
        jar = folder.resolve("hot.jar");
        cache = folder.resolve("hot.aot");
        String file = Hot.class.getName().replace('.', '/') + ".class";
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(file));
            out.write(Hot.class.getResourceAsStream("/" + file).readAllBytes());
        }
        String configuration = "-XX:AOTConfiguration=" + folder.resolve("hot.conf");
        run("-XX:AOTMode=record", configuration);
        run("-XX:AOTMode=create", configuration, "-XX:AOTCache=" + cache);
    }

    private static Outcome run(String... options) {
        return RiscvJvm.on("u74", Mode.C2)
                .options(options)
                .command()
                .with("-cp", jar, Hot.class.getName())
                .capture()
                .orThrow();
    }

    @Test
    public void codeThatWasCompiledBeforeTheStubsCameIsCompiledAgain() {
        Outcome outcome =
                run(
                        "-XX:AOTCache=" + cache,
                        "-XX:AOTMode=on",
                        "-agentlib:instrument=" + Installation.productJar(),
                        "-Drvi.log=true",
                        "-Xbatch",
                        "-XX:CompileCommand=CompileThresholdScaling,*CRC32C::update,0.00001",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:CompileCommand=PrintIntrinsics,*::main",
                        "-XX:CompileCommand=PrintIntrinsics,*CRC32C::update");
        assertTrue(outcome.err(), outcome.err().contains("rvi: installed _updateBytesCRC32C "));
        List<Boolean> intrinsic =
                outcome.out()
                        .lines()
                        .filter(line -> line.contains("CRC32C::updateBytes "))
                        .map(line -> line.endsWith("(intrinsic)"))
                        .toList();
        assertEquals(
                outcome.out(),
                List.of(false, true),
                List.of(intrinsic.getFirst(), intrinsic.getLast()));
        CRC32C crc = new CRC32C();
        crc.update(new byte[6_400_000]);
        assertTrue(outcome.out().contains("sum " + crc.getValue()));
    }

    @Test
    public void aCacheThatJavaagentMakesTheJvmDropGetsALineWithTheRemedy() {
        Outcome outcome = run("-XX:AOTCache=" + cache, "-javaagent:" + Installation.productJar());
        assertEquals(
                "rvi: the JVM has dropped the AOT cache "
                        + cache
                        + "; to keep one that was made without an agent, write"
                        + " -agentlib:instrument= in place of -javaagent:\n",
                outcome.err());
    }
}
