package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.asm.Extension;

import java.util.Set;

/** The fallback for kernels without {@code riscv_hwprobe}. */
public class CpuInfoTest {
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
