package org.riscv.intrinsics.tools.doctor;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import com.google.gson.Gson;

import org.junit.Test;

import java.util.List;

/** {@code rvi doctor} on the emulated JVM. */
public class DoctorTest {
    @Test
    public void itTellsTheCpuTheJvmAndTheFlagsOfAStockMode() {
        String json =
                rvi("doctor", "--cpu", "k230", "--mode", "c2", "--json").capture().orThrow().out();
        Diagnosis found = new Gson().fromJson(json, Diagnosis.class);
        assertEquals(List.of("zba", "zbb", "zbc", "zbs", "v"), found.cpu().extensions());
        assertEquals(128, found.cpu().vlen());
        assertTrue(json, found.jvm().name().contains("Server VM 25"));
        assertEquals(
                "HotSpot's ChaCha20 needs a VLEN of 256",
                List.of("UseCRC32Intrinsics", "UseAdler32Intrinsics", "UsePoly1305Intrinsics"),
                found.modes().getFirst().flagsOn());
    }
}
