package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.tools.model.CycleModel;

import java.util.List;
import java.util.Optional;
import java.util.Set;

public class ProfileTest {
    @Test
    public void namesMayHaveAnyCaseAndSpaceAround() {
        for (Profile profile : Profile.all()) {
            assertSame(profile, Profile.parse(" " + profile.name().toUpperCase() + "\r\n"));
        }
    }

    @Test
    public void anIsaStringNamesExtensionsAndVlen() {
        Profile profile = Profile.parse("RV64GCV_Zba_Zvl512b");
        assertEquals(Set.of(Extension.V, Extension.ZBA), profile.cpu().extensions());
        assertTrue(profile.qemuCpu().contains("vlen=512"));
        assertTrue(profile.qemuCpu().contains("zbb=false"));
        assertEquals(Optional.empty(), profile.model());
    }

    @Test
    public void theIsaStringOfAKnownBoardGetsItsModel() {
        Profile board = Profile.parse("rv64imafdc_zicntr_zicsr_zifencei_zihpm_zba_zbb");
        assertEquals(Optional.of("U74"), board.model().map(CycleModel::name));
        for (String timing : List.of("", "_zkt_zvkt")) {
            assertEquals(
                    Optional.of("X60"),
                    Profile.parse("rv64gcv_zba_zbb_zbc_zbs_zvl256b" + timing)
                            .model()
                            .map(CycleModel::name));
        }
    }

    @Test
    public void onlySlowMisalignedAccessNeedsJvmOptions() {
        assertTrue(Profile.parse("k1").jvmOptions().isEmpty());
        assertFalse(Profile.parse("u74").jvmOptions().isEmpty());
    }
}
