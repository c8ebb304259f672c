package org.riscv.intrinsics.tools.compare;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import com.google.gson.Gson;

import org.junit.Test;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** The main job, on the riscv64 JVM. */
public class CompareCommandTest {
    @Test
    public void theKernelsRunAgreeWithC2AndCostLess() {
        Outcome outcome =
                rvi("compare", "--json", "--sizes", "4096", "--offset", "3")
                        .with("--ops", "crc32,aes128-ecb-enc,chacha20")
                        .capture();
        assertEquals(outcome.toString(), 0, outcome.status());
        CompareReport report = new Gson().fromJson(outcome.out(), CompareReport.class);
        assertEquals("X60", report.model());
        assertEquals(3, report.rows().size());
        for (Row row : report.rows()) {
            assertTrue(row.toString(), row.agree() && row.ratio() > 1);
            assertFalse(row.toString(), row.kernels().isEmpty());
            assertEquals(List.of(), row.warnings());
        }
    }

    /** The clock of an emulator tells nothing of speed; this shows only that it is read. */
    @Test
    public void aTimedComparisonFailsWhenAKernelIsSwitchedOff() throws Exception {
        RiscvJvm ours =
                RiscvJvm.on("u74", Mode.STUBS)
                        .eager()
                        .options(Matrix.allOffBut("_updateBytesAdler32").toArray(String[]::new));
        Plan plan = new Plan(Plan.operationsNamed("adler32,crc32"), List.of(256), 0);
        CompareReport report = new SideBySide(plan, true).run(ours, RiscvJvm.on("u74", Mode.C2));

        Row adler = report.rows().getFirst();
        assertEquals(List.of(), adler.problems());
        assertTrue(adler.cost().measuredNanosPerByte() > 0);
        assertNull(adler.cost().modelledCyclesPerByte());
        assertFalse(report.passed());
        assertTrue(report.text(), report.text().contains("no kernel ran for _updateBytesCRC32"));
    }
}
