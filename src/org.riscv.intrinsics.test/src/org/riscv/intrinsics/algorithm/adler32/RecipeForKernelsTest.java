package org.riscv.intrinsics.algorithm.adler32;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

/** The recipe of docs/building.md, from a package that the product has too. */
public class RecipeForKernelsTest {
    /** It uses a class of the product, in the same package. */
    public static final class Main {
        public static void main(String[] args) {
            System.out.print(new java.util.zip.Adler32().getValue() + " " + Adler32.UPDATE.name());
        }
    }

    @Test
    public void itRunsInModeGraal() {
        Outcome outcome = RiscvJvm.on("k1", Mode.GRAAL).options("-Drvi.log=true").run(Main.class);
        assertTrue(outcome.toString(), outcome.succeeded());
        assertEquals("1 ADLER32", outcome.out());
    }
}
