package org.riscv.intrinsics.api.hazard;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Under faults, polls, overflows and races, both modes have the stock JVM's outcome. */
@RunWith(Parameterized.class)
public class HazardTest {
    private static final String OPENS = "--add-opens=java.base/com.sun.crypto.provider=ALL-UNNAMED";
    private static final int CHUNKED_HOOKS = 14;

    private static List<String> stock;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Parameterized.Parameter public String row;

    @Parameterized.Parameters(name = "{0}")
    public static List<String> jvms() {
        List<String> rows = new ArrayList<>(List.of("STUBS k1 -XX:+UseG1GC"));
        if (Matrix.LONG) {
            rows.addAll(
                    List.of(
                            "STUBS u74 -XX:+UseSerialGC",
                            "STUBS p670 -XX:+UseZGC",
                            "STUBS k3 -XX:+UseParallelGC",
                            "STUBS rv64gc -Xcheck:jni",
                            "GRAAL u74 -XX:+UseG1GC",
                            "GRAAL k1 -XX:+UseSerialGC",
                            "GRAAL p670 -XX:+UseParallelGC"));
        }
        return rows;
    }

    /** The host's JVM, which must sum CRC32C in Java as it does on riscv64. */
    @BeforeClass
    public static void runOnTheStockJvm() {
        stock =
                Command.of(
                                Host.jdk().resolve("bin/java"),
                                OPENS,
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-UseCRC32CIntrinsics",
                                "-cp")
                        .with(
                                Installation.locationOf(HazardGuest.class),
                                HazardGuest.class.getName(),
                                "STOCK")
                        .capture()
                        .orThrow()
                        .out()
                        .lines()
                        .toList();
        assertEquals(Hazard.values().length, stock.size());
    }

    @Test
    public void theOutcomeIsTheStockJvms() throws IOException {
        String[] words = row.split(" ", -1);
        Mode mode = Mode.valueOf(words[0]);
        RiscvJvm jvm =
                RiscvJvm.on(words[1], mode)
                        .eager()
                        .timeout(Duration.ofMinutes(10))
                        .options(words[2], OPENS, "-Xmx512m", "-Drvi.log=true");
        if (mode == Mode.STUBS) {
            Callers.compileEarly(jvm);
        } else {
            Callers.compileOnRequest(jvm, temporary.newFile().toPath());
        }
        Outcome outcome = jvm.run(HazardGuest.class, words[0]);
        assertTrue(outcome.toString(), outcome.succeeded());
        assertTrue(outcome.err(), outcome.err().contains("rvi: installed _poly1305_processBlocks"));
        List<String> lines = outcome.out().lines().toList();
        assertEquals(stock, lines.subList(0, stock.size()));
        assertEquals(mode == Mode.GRAAL ? CHUNKED_HOOKS : 0, lines.size() - stock.size());
    }
}
