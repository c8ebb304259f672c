package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** HotSpot's switches mean what they mean in HotSpot. */
public class UserOptionsTest {
    private static final Cpu K3 =
            Cpu.parse("rv64gcv_zicclsm_zba_zbb_zbc_zbs_zvbb_zvbc_zvkg_zvkned");

    private static Set<String> off(String... arguments) {
        UserOptions options = new UserOptions(List.of(arguments));
        Set<String> off = new TreeSet<>();
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            try {
                options.requireEnabled(intrinsic);
            } catch (Declined e) {
                off.add(intrinsic.hotSpotName());
            }
        }
        return off;
    }

    private static String isa(String... arguments) {
        return new UserOptions(List.of(arguments)).restrict(K3).isa();
    }

    @Test
    public void listsAddUpAndDisablingWins() {
        assertEquals(Set.of(), off("-Xmx1g", "-Dx=-XX:-UseAES", "-verbose"));
        assertEquals(
                Set.of(
                        "_chacha20Block",
                        "_ghash_processBlocks",
                        "_galoisCounterMode_AESCrypt",
                        "_poly1305_processBlocks"),
                off(
                        "-XX:DisableIntrinsic=_hashCode,_chacha20Block",
                        "-XX:DisableIntrinsic=_ghash_processBlocks",
                        "-XX:ControlIntrinsic=+_chacha20Block,-_poly1305_processBlocks,-_updateCRC32",
                        "-XX:ControlIntrinsic=+_updateCRC32"));
    }

    @Test
    public void theLastSettingOfAFlagWins() {
        assertEquals(
                Set.of("_updateBytesAdler32", "_updateByteBufferAdler32"),
                off("-XX:+UseAdler32Intrinsics", "-XX:-UseAdler32Intrinsics"));
        assertEquals(Set.of(), off("-UseAdler32Intrinsics", "-XX:+UseAdler32Intrinsics"));
    }

    @Test
    public void gcmGoesWithEitherOfItsParts() {
        assertEquals(
                Set.of("_counterMode_AESCrypt", "_galoisCounterMode_AESCrypt"),
                off("-XX:-UseAESCTRIntrinsics"));
        assertEquals(
                Set.of("_ghash_processBlocks", "_galoisCounterMode_AESCrypt"),
                off("-XX:-UseGHASHIntrinsics"));
    }

    @Test
    public void widerFlagsCoverTheirFamilies() {
        assertEquals(8, off("-XX:-UseAES").size());
        assertEquals(off("-XX:-UseAES"), off("-XX:-UseAESIntrinsics"));
        assertEquals(
                Catalog.intrinsics().stream()
                        .map(Intrinsic::hotSpotName)
                        .filter(name -> !name.endsWith("CRC32"))
                        .collect(Collectors.toSet()),
                off("-XX:-InlineNatives"));
    }

    @Test
    public void extensionsAndMisalignedAccessCanBeForbidden() {
        assertEquals(K3.isa(), isa());
        assertEquals("rv64gc_zicclsm_zba_zbb_zbc_zbs", isa("-XX:-UseRVV"));
        assertEquals(
                "rv64gcv_zba_zbc_zbs_zvbb_zvbc_zvkg_zvl128b",
                isa("-XX:-UseZbb", "-XX:-UseZvkn", "-XX:+AvoidUnalignedAccesses"));
    }
}
