package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.kernel.Kernel;

/** {@code rvi check --cpu all}. */
public class AllKernelsTest {
    @Test
    public void everyKernelPassesOnEveryCpu() {
        assertFalse(Catalog.kernels().isEmpty());
        Session.of("check", "--cpu", "all")
                .shows(0, Catalog.kernels().size() + " passed, 0 failed");
    }

    @Test
    public void everyKernelHasItsOwnName() {
        assertEquals(
                Catalog.kernels().size(),
                Catalog.kernels().stream().map(Kernel::name).distinct().count());
    }
}
