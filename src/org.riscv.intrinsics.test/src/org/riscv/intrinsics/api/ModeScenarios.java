package org.riscv.intrinsics.api;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.time.Duration;
import java.util.List;

/** The set-up of a mode's test, whose parameters are rows of the {@link Matrix}. */
@RunWith(Parameterized.class)
public abstract class ModeScenarios {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Parameterized.Parameter(0)
    public String cpu;

    @Parameterized.Parameter(1)
    public String options;

    @Parameterized.Parameter(2)
    public int jdk;

    protected final RiscvJvm jvm(Mode mode) {
        return RiscvJvm.on(cpu, mode)
                .jdk(RiscvJdk.of(jdk))
                .eager()
                .poisoningAgnosticLanes()
                .timeout(Duration.ofMinutes(10))
                .options("-Xmx256m", "-Drvi.log=true");
    }

    /** Runs the guest with this row's options, and asserts the host's results and the TLS echo. */
    protected final Outcome runScenarios(RiscvJvm jvm, Class<?> guest) throws Exception {
        try (TlsEcho tls = new TlsEcho(temporary.getRoot().toPath())) {
            Outcome outcome = jvm.options(options.split(" ")).run(guest, tls.arguments());
            assertTrue(outcome.toString(), outcome.succeeded());
            for (Scenario scenario : Scenario.values()) {
                List<String> seen =
                        outcome.out()
                                .lines()
                                .filter(line -> line.startsWith(scenario + ":"))
                                .distinct()
                                .toList();
                assertEquals(List.of(expected(scenario, seen)), seen);
            }
            assertTrue(outcome.out().contains(TlsEcho.expected()));
            return outcome;
        }
    }

    /**
     * The host's line. Another JDK may refuse or overlap differently, and then answers for itself.
     */
    private String expected(Scenario scenario, List<String> seen) throws Exception {
        String host = scenario.transcript();
        if (jdk == Jdk.USUAL || seen.contains(host) || Scenario.STEADY.contains(scenario)) {
            return host;
        }
        return RiscvJvm.on(cpu, Mode.C2)
                .jdk(RiscvJdk.of(jdk))
                .run(Scenario.class, scenario.name())
                .orThrow()
                .out()
                .strip();
    }
}
