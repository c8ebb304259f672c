package org.riscv.intrinsics.tools.compare;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.tools.compare.Side.Measurement;
import org.riscv.intrinsics.tools.guest.Operation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.util.List;
import java.util.concurrent.Executors;

/**
 * {@code -Drvi.aes} on the riscv64 JVM. A call is traced, so that its count of instructions tells
 * the kernels apart whatever the log says.
 */
@RunWith(Parameterized.class)
public class AesPolicyTest {
    private static final int SIZE = 256;

    /**
     * Tables take fewer instructions a byte than this, and the S-box's circuit alone takes more.
     */
    private static final int DIVIDE = 80;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Parameterized.Parameter public Mode mode;

    private final Plan plan = new Plan(Plan.operationsNamed("aes128-cbc-enc"), List.of(SIZE), 0);
    private final Operation operation = plan.operations().getFirst();

    @Parameterized.Parameters(name = "{0}")
    public static List<Mode> modes() {
        return List.of(Mode.STUBS, Mode.GRAAL);
    }

    @Test
    public void tablesRunForThoseWhoAskAndABadValueGetsOneLineAndTheDefault() throws Exception {
        Side tables = run("tables");
        Side bad = run("table");

        assertTrue(instructionsPerByte(tables, "aes-cbc-encrypt-table") < DIVIDE);
        assertTrue(instructionsPerByte(bad, "aes-cbc-encrypt-sliced") > DIVIDE);
        assertEquals(
                List.of(),
                Comparison.differences(operation, SIZE, tables.results(), bad.results()));
        assertEquals(List.of(), complaints(tables));
        assertEquals(
                List.of(
                        "rvi: -Drvi.aes must be constant-time or tables, not 'table';"
                                + " AES stays constant-time"),
                complaints(bad));
    }

    private Side run(String value) throws Exception {
        RiscvJvm jvm = RiscvJvm.on("u74", mode).eager().options("-Drvi.aes=" + value);
        try (var modelling = Executors.newSingleThreadExecutor()) {
            return new Side(jvm, plan, false, temporary.newFolder().toPath()).run(modelling);
        }
    }

    private double instructionsPerByte(Side side, String kernel) throws Exception {
        Measurement call = side.measurement(operation, SIZE);
        assertEquals(
                new KernelProof(List.of(kernel), List.of()),
                KernelProof.of(operation, mode, call.code(), side.log()));
        return call.cost().instructionsPerByte();
    }

    private static List<String> complaints(Side side) {
        return side.log().lines().filter(line -> line.contains("rvi.aes")).toList();
    }
}
