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
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Mode stubs on the riscv64 JVM, with the same scenarios as mode graal. */
public class StubsModeTest extends ModeScenarios {
    private static final int MIN_CALLS = 20;

    @Parameterized.Parameters(name = "{0} {1} {2}")
    public static List<Object[]> jvms() {
        List<Object[]> rows = new ArrayList<>(Matrix.otherJdks());
        rows.addAll(
                Matrix.of(
                        List.of(
                                "rv64gc -XX:+UseZGC",
                                "k3 -XX:+UseShenandoahGC -XX:+UseCompactObjectHeaders"),
                        List.of(
                                "k1 -XX:+UseSerialGC -XX:-UseCompressedOops",
                                "p670 -XX:+UseParallelGC")));
        return rows;
    }

    @Test
    public void everyTierCallsOurStubsAndGivesTheJdksResults() throws Exception {
        RiscvJvm jvm = jvm(Mode.STUBS).options(StubCounters.options(temporary.getRoot().toPath()));
        Outcome outcome = runScenarios(Callers.compileEarly(jvm), StubsGuest.class);
        assertTrue(outcome.out(), outcome.out().contains("key streams for a long update 0\n"));
        List<String> tooFew = new ArrayList<>();
        Cpu target = Profile.parse(cpu).cpu();
        for (Intrinsic intrinsic : Catalog.intrinsicsIn(jdk)) {
            Stub stub = intrinsic.binding().stub().orElse(null);
            if (stub == null) {
                continue;
            }
            boolean isOurs =
                    !isLeft(stub, target) && !intrinsic.binding().stubKernels(target).isEmpty();
            Optional<long[]> calls = StubCounters.read(outcome.out(), stub.routine());
            assertEquals(stub + " is ours\n" + outcome, isOurs, calls.isPresent());
            // That one's calls are all too brief to be worth JNI.
            boolean takesJni = !stub.routine().equals("intpoly_assign");
            if (isOurs
                    && (intrinsic.hasSlotIn(jdk) == calls.get()[0] < MIN_CALLS
                            || takesJni == (calls.get()[1] == 0))) {
                tooFew.add(stub + " " + Arrays.toString(calls.get()));
            }
        }
        assertEquals("from C2, and through JNI", List.of(), tooFew);
    }

    /** Whether this JDK has a stub of its own that is as fast. */
    private boolean isLeft(Stub stub, Cpu target) {
        String routine = stub.routine();
        return routine.endsWith("ShiftWorker") && target.has(Extension.V)
                || routine.matches("sha(256|512).*") && target.has(Extension.ZVKNHB) && jdk >= 28;
    }
}
