package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.asm.Cpu;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** HotSpot's switches mean what they mean in HotSpot. */
public class UserOptionsTest {
    private static final Cpu K3 =
            Cpu.parse("rv64gcv_zicclsm_zba_zbb_zbc_zbs_zvbb_zvbc_zvkg_zvkned");

    private static Set<Intrinsic> off(String... arguments) {
        UserOptions options = new UserOptions(List.of(arguments));
        Set<Intrinsic> off = EnumSet.noneOf(Intrinsic.class);
        for (Intrinsic intrinsic : Intrinsic.values()) {
            try {
                options.requireEnabled(intrinsic);
            } catch (Declined e) {
                off.add(intrinsic);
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
                EnumSet.of(
                        Intrinsic.CHACHA20, Intrinsic.GHASH, Intrinsic.AES_GCM, Intrinsic.POLY1305),
                off(
                        "-XX:DisableIntrinsic=_hashCode,_chacha20Block",
                        "-XX:DisableIntrinsic=_ghash_processBlocks",
                        "-XX:ControlIntrinsic=+_chacha20Block,-_poly1305_processBlocks,-_updateCRC32",
                        "-XX:ControlIntrinsic=+_updateCRC32"));
    }

    @Test
    public void theLastSettingOfAFlagWins() {
        assertEquals(
                EnumSet.of(Intrinsic.ADLER32_ARRAY, Intrinsic.ADLER32_BUFFER),
                off("-XX:+UseAdler32Intrinsics", "-XX:-UseAdler32Intrinsics"));
        assertEquals(Set.of(), off("-UseAdler32Intrinsics", "-XX:+UseAdler32Intrinsics"));
    }

    @Test
    public void gcmGoesWithEitherOfItsParts() {
        assertEquals(
                EnumSet.of(Intrinsic.AES_CTR, Intrinsic.AES_GCM), off("-XX:-UseAESCTRIntrinsics"));
        assertEquals(
                EnumSet.of(Intrinsic.GHASH, Intrinsic.AES_GCM), off("-XX:-UseGHASHIntrinsics"));
    }

    @Test
    public void widerFlagsCoverTheirFamilies() {
        assertEquals(8, off("-XX:-UseAES").size());
        assertEquals(off("-XX:-UseAES"), off("-XX:-UseAESIntrinsics"));
        assertEquals(
                EnumSet.complementOf(EnumSet.range(Intrinsic.CRC32_BYTE, Intrinsic.CRC32_BUFFER)),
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
