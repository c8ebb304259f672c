package org.riscv.intrinsics.jit;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** {@code rvi disasm} of a Java method. */
@RunWith(LongRun.Runner.class)
public class MethodListingTest {
    @Test
    public void itShowsASnippetsKernelAndTheInfopoints() {
        Outcome outcome = disasm("java.lang.StringCoding::hasNegatives").orThrow();
        for (String part :
                List.of(
                        "# java.lang.StringCoding.hasNegatives(byte[], int, int): ",
                        "# kernel find-negative-v\n",
                        " vfirst.m ",
                        " in StringCoding.hasNegatives@0, objects in [")) {
            assertTrue(outcome.out(), outcome.out().contains(part));
        }
    }

    /** A program that would end sooner than Graal starts. */
    public static final class Brief {
        private Brief() {}

        static int twice(int value) {
            return 2 * value;
        }

        public static void main(String[] none) {
            for (int i = 0; i < 30_000; i++) {
                twice(i);
            }
        }
    }

    @Test
    @LongRun
    public void aShortProgramsHotMethodIsListed() {
        String name = Brief.class.getName();
        Outcome outcome =
                rvi(
                                "disasm",
                                name + "::twice",
                                "--class-path",
                                Installation.locationOf(Brief.class))
                        .with("--", "-Drvi.compile=" + name, "-XX:-Inline", name)
                        .capture()
                        .orThrow();
        assertTrue(outcome.out(), outcome.out().contains(".twice(int): "));
    }

    @Test
    public void aClassThatIsNotThereIsNamed() {
        Outcome outcome = disasm("no.Such::method");
        assertEquals(2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("there is no class no.Such"));
    }

    private static Outcome disasm(String method) {
        return rvi("disasm", method, "--cpu", "k1").capture();
    }
}
