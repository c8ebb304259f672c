package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.ModeScenarios;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mode stubs on the riscv64 JVM, with the same scenarios as mode graal. */
public class StubsModeTest extends ModeScenarios {
    private static final int MIN_CALLS = 20;

    @Parameterized.Parameters(name = "{0} {1}")
    public static List<Object[]> jvms() {
        return Matrix.of(
                List.of(
                        "rv64gc -XX:+UseZGC",
                        "k3 -XX:+UseShenandoahGC -XX:+UseCompactObjectHeaders"),
                List.of("k1 -XX:+UseSerialGC -XX:-UseCompressedOops", "p670 -XX:+UseParallelGC"));
    }

    @Test
    public void everyTierCallsOurStubsAndGivesTheJdksResults() throws Exception {
        RiscvJvm jvm =
                jvm(Mode.STUBS)
                        .options(
                                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                                "--enable-native-access=ALL-UNNAMED");
        Outcome outcome = runScenarios(Callers.compileEarly(jvm), StubsGuest.class);
        assertTrue(outcome.out(), outcome.out().contains("key streams for a long update 0\n"));
        List<String> tooFew = new ArrayList<>();
        Cpu target = Profile.parse(cpu).cpu();
        for (Stub stub : Catalog.stubs().keySet()) {
            Intrinsic first = Catalog.stubs().get(stub).getFirst();
            boolean isLeft = stub.routine().endsWith("ShiftWorker") && target.has(Extension.V);
            assertEquals(stub.routine(), isLeft, outcome.err().contains(first + " " + Log.LEFT));
            Matcher calls =
                    Pattern.compile("calls of " + stub + " (\\d+) (\\d+)").matcher(outcome.out());
            boolean isOurs = !isLeft && !first.binding().stubKernels(target).isEmpty();
            assertEquals(stub + " is ours\n" + outcome, isOurs, calls.find());
            // That one's calls are all too brief to be worth JNI.
            boolean takesJni = !stub.routine().equals("intpoly_assign");
            if (isOurs
                    && (Long.parseLong(calls.group(1)) < MIN_CALLS
                            || takesJni == calls.group(2).equals("0"))) {
                tooFew.add(calls.group());
            }
        }
        assertEquals("from C2, and through JNI", List.of(), tooFew);
    }
}
