package org.riscv.intrinsics.graal;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.ModeScenarios;
import org.riscv.intrinsics.api.graal.GraalGuest;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** Mode graal on the riscv64 JVM, through the JDK's public API. */
public class GraalModeTest extends ModeScenarios {
    @Parameterized.Parameters(name = "{0} {1}")
    public static List<Object[]> jvms() {
        return Matrix.of(
                List.of(
                        "k1 -XX:+UseG1GC",
                        "p670 -XX:+UseParallelGC -XX:+UseCompactObjectHeaders"
                                + " -XX:HeapBaseMinAddress=64g"),
                List.of(
                        "u74 -XX:+UseSerialGC -XX:-UseCompressedOops -XX:+UnlockDiagnosticVMOptions"
                                + " -XX:+SafepointALot -XX:GuaranteedSafepointInterval=20",
                        "k230 -XX:+UseG1GC -XX:-UseCompressedOops -XX:+UseCompactObjectHeaders",
                        "rv64gc -XX:+UseSerialGC -XX:+UseCompactObjectHeaders",
                        "k3 -XX:+UseParallelGC -XX:-UseCompressedOops"));
    }

    @Test
    public void kernelsGiveTheJdksResultsAndStayInUse() throws Exception {
        RiscvJvm jvm = jvm(Mode.GRAAL).options("-Xlog:deoptimization=debug:stderr");
        Callers.compileOnRequest(jvm, temporary.newFile().toPath());
        boolean inlines = Matrix.LONG || cpu.equals("p670");
        jvm.options("-D" + GraalGuest.INLINES + "=" + inlines);
        Outcome outcome = runScenarios(jvm, GraalGuest.class);
        assertTrue(outcome.out().contains(GraalGuest.DONE));
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            assertEquals(
                    intrinsic.hotSpotName(),
                    Catalog.intrinsics().stream()
                            .filter(one -> one.hotSpotName().equals(intrinsic.hotSpotName()))
                            .count(),
                    count(outcome.err(), "rvi: installed " + intrinsic.hotSpotName() + " "));
        }
        String[] parts = outcome.err().split(GraalGuest.STEADY_START + "|" + GraalGuest.STEADY_END);
        assertEquals(parts[1], inlines, count(parts[1], "level=4") == 0);
        assertTrue("the log shows the traps of calls that throw", count(parts[2], "level=4") > 0);
    }

    private static long count(String log, String text) {
        return log.lines().filter(line -> line.contains(text)).count();
    }
}
