package org.riscv.intrinsics.api;

import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.time.Duration;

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
            Matrix.assertSameAsHost(outcome);
            assertTrue(outcome.out().contains(TlsEcho.expected()));
            return outcome;
        }
    }
}
