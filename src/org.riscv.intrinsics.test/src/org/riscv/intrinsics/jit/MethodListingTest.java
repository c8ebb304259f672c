package org.riscv.intrinsics.jit;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import org.junit.Test;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** {@code rvi disasm} of a Java method. */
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
