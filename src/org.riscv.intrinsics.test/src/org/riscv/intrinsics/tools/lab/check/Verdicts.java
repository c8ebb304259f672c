package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.List;
import java.util.Optional;

/** Runs the checker for tests. */
final class Verdicts {
    private Verdicts() {}

    static Verdict check(Kernel kernel, String cpu, Kernel... partners) {
        return Checker.check(
                new KernelBuild(kernel, Profile.parse(cpu).cpu()),
                List.of(partners),
                new Effort(Effort.USUAL_SEED, false));
    }

    static void assertPasses(Kernel kernel, String cpu) {
        assertEquals(Optional.empty(), check(kernel, cpu).finding());
    }

    /** The finding must hold each fragment. */
    static void assertCaught(Kernel kernel, String cpu, FaultKind kind, String... fragments) {
        Finding finding =
                check(kernel, cpu).finding().orElseThrow(() -> new AssertionError("it passed"));
        assertEquals(finding.toString(), kind, finding.kind());
        for (String fragment : fragments) {
            assertTrue(finding + " lacks " + fragment, finding.toString().contains(fragment));
        }
    }
}
