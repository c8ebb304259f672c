package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;
import org.riscv.intrinsics.kernel.Catalog;
import org.riscv.intrinsics.kernel.Kernel;

/** {@code rvi check --cpu all}. */
public class AllKernelsTest {
    @Test
    public void everyKernelPassesOnEveryCpu() {
        assertFalse(Catalog.all().isEmpty());
        Session.of("check", "--cpu", "all").shows(0, Catalog.all().size() + " passed, 0 failed");
    }

    @Test
    public void everyKernelHasItsOwnName() {
        assertEquals(
                Catalog.all().size(), Catalog.all().stream().map(Kernel::name).distinct().count());
    }
}
