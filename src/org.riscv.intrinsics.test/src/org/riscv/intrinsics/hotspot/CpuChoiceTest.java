package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.hotspot.Board.UNKNOWN;

import org.junit.Test;
import org.riscv.intrinsics.binding.Declined;

import java.util.List;

/** What the probe makes of boards and kernels that QEMU can't play. */
public class CpuChoiceTest {
    private static final long GC = 0b11;
    private static final long GCV_ZBA_ZBB_ZBS = 0b111111;
    private static final long FAST = 3;
    private static final String VENDORS_K1 =
            "isa\t\t: rv64imafdcv_zicsr_zba_zbb_zbc_zbs_zkt_zve32x_zve64x_zvkt_sstc\n";

    @Test
    public void vectorsAreUnsafeBeforeLinux685() {
        for (String release :
                List.of("6.6.63", "6.8.4-rc1", "6.8", "5.15.0-starfive", "6.1-9.9", "")) {
            assertTrue(release, k1(release).corruptsVectors());
        }
        for (String release : List.of("6.8.5", "6.12.9+deb13-riscv64", "6.10", "7.0.0.1")) {
            assertFalse(release, k1(release).corruptsVectors());
        }
    }

    @Test
    public void onlyHotSpotsOwnFlagTurnsVectorsOnThere() throws Declined {
        Board board = k1("6.6.63");
        assertEquals("rv64gc_zicclsm_zba_zbb_zbc_zbs_zkt", isa(board, null));
        assertEquals("rv64gc_zbb_zkt", isa(board, "rv64gcv_zbb"));
        assertEquals("rv64gcv_zbb_zkt_zvkt_zvl128b", isa(board, "rv64gcv_zbb", "-XX:+UseRVV"));
        assertTrue(choose(board, null).warning().contains("6.6.63"));
        assertTrue(choose(board, "rv64gcv").warning().contains("6.6.63"));
    }

    @Test
    public void nothingIsSaidWhereNoVectorUnitWasWanted() throws Declined {
        assertNull(choose(k1("6.6.63"), null, "-XX:-UseRVV").warning());
        assertNull(choose(k1("6.6.63"), null, "-XX:+UseRVV").warning());
        assertNull(choose(k1("6.6.63"), "rv64gc_zbb").warning());
        assertNull(choose(k1("6.12.0"), null).warning());
        assertNull(choose(board("6.6.20", "isa : rv64imafdc", GC), null).warning());
    }

    @Test
    public void aBareVMayBeTheOldVectorExtension() throws Declined {
        assertEquals("rv64gc", probed("processor\t: 0\nisa\t\t: rv64imafdcv_zicsr\n", UNKNOWN));
        assertEquals("rv64gcv_zvl128b", probed("isa\t\t: rv64imafdcv_zve64x\n", UNKNOWN));
        assertEquals("rv64gc", probed("isa\t\t: rv64imafdc_zve64x_zvbb\n", UNKNOWN));
        assertEquals("rv64gc", probed("isa\t\t: rv64imafdcv_zve64x\n", GC));
        assertEquals("rv64gc", probed("isa\t\t: rv64imafdcv_xtheadvector\n", 0b111));
    }

    @Test
    public void onlyWhatEveryHartHasCounts() throws Declined {
        String harts = "isa : rv64imafdc_zba_zbb\nhart isa : rv64i\n\nisa : RV64IMAFDC_ZBB_ZBC\n";
        assertEquals("rv64gc_zbb", probed(harts, UNKNOWN));
        assertEquals("rv64gc", probed("", UNKNOWN));
    }

    @Test
    public void whatLinuxReportsAsAbsentIsRefused() {
        assertRefused("zvbb zvkned", k1("6.12.0"), "rv64gcv_zba_zvbb_zvkned");
        assertRefused("zvkg", k1("6.6.63"), "rv64gcv_zvkg");
        assertRefused("zbs", board("6.6.20", "isa : rv64imafdc", GC), "rv64gc_zbs");
        assertRefused("zbc", board("6.8.0", "isa : rv64imafdc", UNKNOWN), "rv64gc_zbc");
        assertRefused("v zvbb", board("5.15.0", "isa : rv64imafdc", UNKNOWN), "rv64gcv_zvbb");
        assertRefused(
                "v",
                board("5.10.113", "isa : rv64imafdcvsu\ncpu-vector : 0.7.1", UNKNOWN),
                "rv64gcv");
        assertRefused("zicclsm", new Board("6.12.0", new CpuInfo(""), GC, 4), "rv64gc_zicclsm");
    }

    @Test
    public void whatLinuxCannotKnowIsTakenOnTrust() throws Declined {
        Board visionFive = board("5.15.0-starfive", "isa : rv64imafdc", UNKNOWN);
        assertEquals("rv64gc_zba_zbb", isa(visionFive, "rv64gc_zba_zbb"));
        Board mainline = board("6.6.63", "isa : rv64imafdcv_zba_zbb_zbs", GCV_ZBA_ZBB_ZBS);
        assertEquals("rv64gc_zbc", isa(mainline, "rv64gc_zbc"));
        Board earlyK1 = board("6.1.15", "isa : rv64imafdcv_sstc", UNKNOWN);
        assertEquals("rv64gcv_zvl128b", isa(earlyK1, "rv64gcv", "-XX:+UseRVV"));
        assertEquals("rv64gc_zbb", isa(board("6.12.0", "", UNKNOWN), "rv64gc_zbb"));
    }

    @Test
    public void whatWillNotBeUsedIsNeitherRefusedNorBelieved() throws Declined {
        Board plain = board("6.12.0", "isa : rv64imafdc", GC);
        assertEquals("rv64gc", isa(plain, "rv64gc_zkt"));
        assertEquals("rv64gc", isa(plain, "rv64gcv", "-XX:-UseRVV"));
    }

    private static void assertRefused(String lacking, Board board, String isa) {
        String why = assertThrows(Declined.class, () -> choose(board, isa)).getMessage();
        assertTrue(why, why.endsWith("lack: " + lacking));
    }

    @Test
    public void eachKindOfCoreIsNamedOnceInTheFilesOwnWords() {
        String big = "processor\t: 0\nCPU part\t: 0xD0B\nBogoMIPS\t: 48\n\n";
        String little = "isa\t\t: rv64gc\nhart isa\t: rv64gcv\nuarch\t\t: sifive,u74-mc\n\n";
        assertEquals(
                "CPU part\t: 0xD0B\nisa\t\t: rv64gc\nuarch\t\t: sifive,u74-mc",
                new CpuInfo(big + big + little).kindsOfCore());
    }

    private static Board k1(String linux) {
        return new Board(linux, new CpuInfo(VENDORS_K1), GCV_ZBA_ZBB_ZBS, FAST);
    }

    private static Board board(String linux, String cpuinfo, long hwprobe) {
        return new Board(linux, new CpuInfo(cpuinfo), hwprobe, UNKNOWN);
    }

    private static String probed(String cpuinfo, long hwprobe) throws Declined {
        return isa(board("6.12.0", cpuinfo, hwprobe), null);
    }

    private static String isa(Board board, String named, String... options) throws Declined {
        return choose(board, named, options).cpu().isa();
    }

    private static CpuChoice choose(Board board, String named, String... options) throws Declined {
        return CpuChoice.of(board, new UserOptions(List.of(options)), named);
    }
}
