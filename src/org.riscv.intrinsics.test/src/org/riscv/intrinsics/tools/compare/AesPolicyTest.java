package org.riscv.intrinsics.tools.compare;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.Side.Measurement;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.util.List;
import java.util.concurrent.Executors;

/**
 * {@code -Drvi.aes} on the riscv64 JVM. A call is traced, so that its count of instructions tells
 * the kernels apart whatever the log says.
 */
@RunWith(LongRun.Runner.class)
public class AesPolicyTest {
    private static final int SIZE = 128;

    /** Tables take fewer instructions a byte than this, and bitslicing takes more. */
    private static final int DIVIDE = 85;

    private static final String COMPLAINT =
            "rvi: -Drvi.aes must be constant-time or tables, not 'bad'; AES stays constant-time";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void tablesRunForThoseWhoAsk() throws Exception {
        assertRuns(Mode.STUBS, "tables");
    }

    @Test
    @LongRun
    public void soTheyDoUnderGraal() throws Exception {
        assertRuns(Mode.GRAAL, "tables");
    }

    @Test
    public void aBadValueGetsOneLineAndTheDefault() {
        String log =
                jvm(Mode.STUBS, "bad").options("-Drvi.log=true").run(Idle.class).orThrow().err();
        assertEquals(List.of(COMPLAINT), complaints(log));
        assertTrue(log, log.contains(" aes-cbc-encrypt-sliced\n"));
    }

    @Test
    @LongRun
    public void noOtherValueRunsTables() throws Exception {
        assertRuns(Mode.STUBS, "constant-time");
        assertRuns(Mode.GRAAL, "bad");
    }

    /** Does nothing, so that only the start is seen. */
    public static final class Idle {
        public static void main(String[] args) {}
    }

    private void assertRuns(Mode mode, String value) throws Exception {
        Plan plan = new Plan(Plan.operationsNamed("aes128-cbc-enc"), List.of(SIZE), 0);
        Operation operation = plan.operations().getFirst();
        Side side = new Side(jvm(mode, value), plan, false, temporary.newFolder().toPath());
        try (var modelling = Executors.newSingleThreadExecutor()) {
            side.run(modelling);
        }

        boolean tables = value.equals("tables");
        Measurement call = side.measurement(operation, SIZE);
        assertEquals(
                new KernelProof(
                        List.of(tables ? "aes-cbc-encrypt-table" : "aes-cbc-encrypt-sliced"),
                        List.of()),
                KernelProof.of(operation, true, call.code(), side.log()));
        assertEquals(call.cost().toString(), tables, call.cost().instructionsPerByte() < DIVIDE);
        assertEquals(value.equals("bad") ? List.of(COMPLAINT) : List.of(), complaints(side.log()));
    }

    private static RiscvJvm jvm(Mode mode, String value) {
        return RiscvJvm.on("u74", mode).eager().options("-Drvi.aes=" + value);
    }

    private static List<String> complaints(String log) {
        return log.lines().filter(line -> line.contains("rvi.aes")).toList();
    }
}
