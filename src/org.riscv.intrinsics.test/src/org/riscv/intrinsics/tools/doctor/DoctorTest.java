package org.riscv.intrinsics.tools.doctor;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import com.google.gson.Gson;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.util.List;

/** {@code rvi doctor} on the emulated JVM. */
@RunWith(LongRun.Runner.class)
public class DoctorTest {
    @Test
    public void itTellsTheCpuTheJvmAndTheFlagsOfAStockMode() {
        String json =
                rvi("doctor", "--cpu", "k230", "--mode", "c2", "--json").capture().orThrow().out();
        Diagnosis found = new Gson().fromJson(json, Diagnosis.class);
        assertEquals(List.of("zba", "zbb", "zbc", "zbs", "v"), found.cpu().extensions());
        assertEquals(128, found.cpu().vlen());
        assertFalse(json, found.cpu().zkt() || found.cpu().zvkt());
        assertNull(found.cpu().warning());
        assertTrue(json, found.jvm().name().contains("Server VM 25"));
        assertEquals(
                "HotSpot's ChaCha20 needs a VLEN of 256",
                List.of(
                        "UseCRC32Intrinsics",
                        "UseAdler32Intrinsics",
                        "UsePoly1305Intrinsics",
                        "UseMD5Intrinsics",
                        "UseSHA1Intrinsics",
                        "UseMultiplyToLenIntrinsic",
                        "UseSquareToLenIntrinsic",
                        "UseMulAddIntrinsic",
                        "UseMontgomeryMultiplyIntrinsic",
                        "UseMontgomerySquareIntrinsic",
                        "UseBASE64Intrinsics"),
                found.modes().getFirst().flagsOn());
    }

    @Test
    public void itTellsWhatTheAgentInstallsAndWhyItDeclines() {
        String text =
                rvi("doctor", "--cpu", "u74", "--mode", "stubs")
                        .env(
                                "JAVA_TOOL_OPTIONS",
                                "-XX:+UnlockDiagnosticVMOptions -XX:-UseGHASHIntrinsics")
                        .capture()
                        .orThrow()
                        .out()
                        .replaceAll(" +", " ");
        assertTrue(
                text,
                text.contains("extensions zba zbb\nVLEN no vectors\nmisaligned access avoided"));
        assertTrue(text, text.contains("_updateBytesAdler32 installed adler32-scalar\n"));
        assertTrue(
                text,
                text.matches("(?s).*_ghash_processBlocks declined [^\n]*UseGHASHIntrinsics.*"));
        assertTrue(text, text.matches("(?s).*--add-modules java.instrument [^\n]*=record.*"));
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            assertTrue(text, text.contains(" " + intrinsic.hotSpotName() + " "));
        }
    }

    @Test
    public void itTellsWhyVectorsAreOffAndWhatTheCpuPromises() {
        assumeFalse(Host.isRiscv64());
        String text =
                rvi("doctor", "--cpu", "k1", "--mode", "c2")
                        .env("QEMU_UNAME", "6.6.63")
                        .capture()
                        .orThrow()
                        .out()
                        .replaceAll(" +", " ");
        assertTrue(
                text, text.contains("extensions zba zbb zbc zbs zkt\nVLEN vector kernels are off"));
        assertTrue(text, text.contains("add -XX:+UnlockDiagnosticVMOptions -XX:+UseRVV\n"));
        assertTrue(text, text.matches("(?s).*\nZkt reported.*\nZvkt reported.*\nLinux 6.6.63\n.*"));
    }

    @Test
    @LongRun
    public void aRefusedCpuIsShownBesideTheRealOne() {
        assumeFalse(Host.isRiscv64());
        Outcome outcome =
                rvi("doctor", "--cpu", "u74", "--mode", "stubs")
                        .env("JAVA_TOOL_OPTIONS", "-Drvi.cpu=rv64gc_zbc")
                        .capture();
        assertEquals(outcome.toString(), 1, outcome.status());
        assertTrue(
                outcome.out(),
                outcome.out().matches("(?s).* zba zbb\n.*does not work: [^\n]*lack: zbc\n.*"));
    }

    @Test
    public void aModeThatDoesNotWorkIsAFailedCheck() {
        Outcome outcome =
                rvi("doctor", "--mode", "stubs")
                        .env("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
                        .capture();
        assertEquals(outcome.toString(), 1, outcome.status());
        assertTrue(
                outcome.out(),
                outcome.out().matches("(?s).*Mode stubs does not work: [^\n]*without C2.*"));
    }
}
