package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Extension;

import java.util.List;
import java.util.Set;

/** What the probe makes of older Linux kernels. */
public class CpuInfoTest {
    @Test
    public void vectorsAreUnsafeBeforeLinux685() {
        for (String release :
                List.of("6.6.63", "6.8.4-rc1", "6.8", "5.15.0-starfive", "6.1-9.9", "")) {
            assertTrue(release, CpuProbe.corruptsVectors(release));
        }
        for (String release : List.of("6.8.5", "6.12.9+deb13-riscv64", "6.10", "7.0.0.1")) {
            assertFalse(release, CpuProbe.corruptsVectors(release));
        }
    }

    @Test
    public void aBareVMayBeTheOldVectorExtension() {
        assertEquals(Set.of(), CpuInfo.extensions("processor\t: 0\nisa\t\t: rv64imafdcv_zicsr\n"));
        assertEquals(Set.of(Extension.V), CpuInfo.extensions("isa\t\t: rv64imafdcv_zve64x\n"));
        assertEquals(Set.of(), CpuInfo.extensions("isa\t\t: rv64imafdc_zve64x_zvbb\n"));
    }

    @Test
    public void onlyWhatEveryHartHasCounts() {
        assertEquals(
                Set.of(Extension.ZBB),
                CpuInfo.extensions(
                        "isa : rv64imafdc_zba_zbb\n"
                                + "hart isa : rv64i\n\n"
                                + "isa : RV64IMAFDC_ZBB_ZBC\n"));
        assertEquals(Set.of(), CpuInfo.extensions(""));
    }
}
