package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** ISA strings. */
public class CpuTest {
    @Test
    public void aBoardsCpuinfoLineInEitherCase() {
        String isa =
                "rv64imafdcv_zicbom_zicboz_zicntr_zba_zbb_zbc_zbs_zve32f_zve64x_zvfh_sscofpmf_sstc_svinval";
        Cpu expected =
                new Cpu(
                        EnumSet.of(
                                Extension.V,
                                Extension.ZBA,
                                Extension.ZBB,
                                Extension.ZBC,
                                Extension.ZBS),
                        128,
                        false);
        assertEquals(expected, Cpu.parse(isa));
        assertEquals(expected, Cpu.parse(" " + isa.toUpperCase(Locale.ROOT) + "\n"));
    }

    @Test
    public void versionsShorthandsAndTheLargestZvl() {
        assertEquals(
                "rv64gcv_zicclsm_zba_zbb_zbs_zvkb_zvkg_zvkned_zvknhb_zvkt_zvl512b",
                Cpu.parse("rv64i2p1_m2p0_b1p0_v1p0_zvkng_zvl512b1p0_zvl32b_zicclsm").isa());
        assertEquals("rv64gc_zbb", Cpu.parse("rv64gczbb").isa());
        assertEquals("rv64gc_zkt", Cpu.parse("rv64gc_zk_zve64x_zvkt").isa());
    }

    @Test
    public void everyCpuIsReadBackFromItsOwnString() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Set<Extension> some =
                    Stream.of(Extension.values())
                            .filter(unused -> random.nextBoolean())
                            .collect(Collectors.toSet());
            Cpu cpu =
                    new Cpu(
                                    EnumSet.allOf(Extension.class),
                                    128 << random.nextInt(10),
                                    random.nextBoolean())
                            .restrictedTo(some);
            assertEquals(cpu, Cpu.parse(cpu.isa()));
        }
    }

    @Test
    public void mistakesAreNamed() {
        Map.of(
                        "rv32gc",
                        "starts with rv64g",
                        "rv64gc_zvbb",
                        "zvbb needs v",
                        "rv64gcv_zvl384b",
                        "not 384",
                        "rv64gc__zba",
                        "not the name",
                        "rv64gcy",
                        "'y' is not the letter")
                .forEach(
                        (isa, why) ->
                                assertTrue(
                                        isa,
                                        assertThrows(
                                                        IllegalArgumentException.class,
                                                        () -> Cpu.parse(isa))
                                                .getMessage()
                                                .contains(why)));
    }
}
