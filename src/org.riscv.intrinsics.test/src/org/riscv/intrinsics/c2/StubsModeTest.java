package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.TlsEcho;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mode stubs on the riscv64 JVM, with the same scenarios as mode graal. */
@RunWith(Parameterized.class)
public class StubsModeTest {
    private static final int MIN_CALLS = 20;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Parameterized.Parameter(0)
    public String cpu;

    @Parameterized.Parameter(1)
    public String options;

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
        Outcome outcome;
        try (TlsEcho tls = new TlsEcho(temporary.getRoot().toPath())) {
            outcome = jvm().run(StubsGuest.class, tls.arguments());
        }
        Matrix.assertSameAsHost(outcome);
        assertTrue(outcome.out().contains(TlsEcho.expected()));
        assertTrue(outcome.out(), outcome.out().contains("key streams for a long update 0\n"));
        for (Stub stub : Stub.values()) {
            if (!stub.kernels(Profile.parse(cpu).cpu()).isEmpty()) {
                Matcher calls =
                        Pattern.compile("calls of " + stub + " (\\d+) (\\d+)")
                                .matcher(outcome.out());
                assertTrue(stub + " is ours\n" + outcome, calls.find());
                assertTrue(
                        calls.group() + "\n" + outcome,
                        Long.parseLong(calls.group(1)) >= MIN_CALLS);
                assertTrue("before C2: " + calls.group(), Long.parseLong(calls.group(2)) > 0);
            }
        }
    }

    private RiscvJvm jvm() {
        RiscvJvm jvm =
                RiscvJvm.on(cpu, Mode.STUBS)
                        .eager()
                        .poisoningAgnosticLanes()
                        .timeout(Duration.ofMinutes(10))
                        .options("-Xmx256m", "-Drvi.log=true")
                        .options(
                                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                                "--enable-native-access=ALL-UNNAMED");
        return Callers.compileEarly(jvm).options(options.split(" "));
    }
}
