package org.riscv.intrinsics.tools.compare;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.guest.Tracer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** The steps from a JVM's files to compare's verdict, each with input that must fail it. */
public class VerdictTest {
    private static final String ADLER = "java.util.zip.Adler32.update([BII)V";
    private static final String LOG = "rvi: installed _updateBytesAdler32 adler32-v\n";
    private static final int NOP = 0x13;
    private static final int RET = 0x8067;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void aTraceIsCutToTheMeasuredCalls() {
        String call = "org.riscv.intrinsics.lab.Workloads$$Lambda/0x1.measured(I)V";
        CodeMap code =
                new CodeMap(
                        "0x0100 0x0100 Interpreter\n",
                        ("7 4 0 " + call + " [0x02f0, 0x0300 - 0x0400]\n")
                                + ("8 4 0 " + ADLER + " [0x04f0, 0x0500 - 0x0600]\n"));
        long[][] steps = {
            {0x100, NOP},
            {0x300, NOP},
            {0x500, RET},
            {0x900, RET},
            {0x304, RET},
            {0x104, NOP},
            {0x300, NOP},
            {0x304, RET},
            {0x108, RET}
        };
        ByteBuffer records = ByteBuffer.allocate(16 * steps.length).order(ByteOrder.LITTLE_ENDIAN);
        for (long[] step : steps) {
            records.putLong(step[0]).putLong(step[1]);
        }
        Recording whole = Recording.of(records.array().clone(), code, true);
        assertEquals(1, whole.calls());
        assertEquals(records.array().length / Tracer.RECORD_BYTES, whole.trace().size());
        Recording recording = Recording.of(records.array(), code, false);
        assertEquals(2, recording.calls());
        assertEquals(6, recording.trace().size());
        assertEquals(List.of(call, ADLER), recording.regions().stream().map(Region::name).toList());
    }

    @Test
    public void aKernelRanOnlyIfItWasInstalledAndTheCallWentThroughItsCode() {
        assertEquals(new KernelProof(List.of("adler32-v"), List.of()), proof("rvi adler32-v", LOG));
        assertFalse(proof(ADLER, LOG).problems().isEmpty());
        assertEquals(
                new KernelProof(List.of(), List.of()),
                proof(
                        ADLER,
                        "rvi: declined _updateBytesAdler32 "
                                + Log.LEFT
                                + "whose own stub is as fast"));
        assertFalse(proof("rvi crc32-zbc", LOG).problems().isEmpty());
        assertEquals(
                List.of("no kernel ran for _updateBytesAdler32 (it is disabled)"),
                proof("rvi adler32-v", "rvi: declined _updateBytesAdler32 it is disabled")
                        .problems());
    }

    @Test
    public void aKernelIsFoundInsideItsMethod() {
        CodeMap code =
                new CodeMap(
                        "0x0540 0x20 rvi adler32-v\n",
                        "8 4 0 " + ADLER + " [0x04f0, 0x0500 - 0x0600]\n");
        assertEquals(
                List.of(ADLER, "rvi adler32-v", ADLER),
                Stream.of(0x53c, 0x55c, 0x560)
                        .map(pc -> code.at(pc).orElseThrow().name())
                        .toList());
    }

    @Test
    public void aModeThatFellBackToTheJdksLoopIsAProblem() {
        List<Region> both = List.of(stub("rvi aes-ctr-v"), stub("rvi aes-encrypt-sliced"));
        String log =
                "rvi: installed _counterMode_AESCrypt aes-ctr-v\n"
                        + "rvi: installed _aescrypt_encryptBlock aes-encrypt-sliced";
        Operation ctr = operation("aes128-ctr");
        assertEquals(List.of(), KernelProof.of(ctr, true, both.subList(0, 1), log).problems());
        assertEquals(1, KernelProof.of(ctr, true, both, log).problems().size());
        assertEquals(List.of(), KernelProof.of(ctr, false, both, log).problems());
    }

    @Test
    public void oneWrongByteOrTagIsAMismatch() throws IOException {
        Operation gcm = operation("aes128-gcm-enc");
        Results right = results(gcm, "abcdef", "tag");
        assertEquals(
                List.of(), SideBySide.differences(gcm, 64, results(gcm, "abcdef", "tag"), right));
        assertEquals(
                List.of("the outputs differ from byte 4"),
                SideBySide.differences(gcm, 64, results(gcm, "abcdXf", "tag"), right));
        assertEquals(
                List.of("the tags differ at the end of the stream"),
                SideBySide.differences(gcm, 64, results(gcm, "abcdef", "taX"), right));
    }

    @Test
    public void aProblemFailsTheReportAndIsShown() {
        Cost cost = new Cost(0.5, 1234.5, null);
        Row row = new Row("crc32", 64, List.of(), false, cost, cost, 1, List.of("bad"), List.of());
        CompareReport report =
                new CompareReport(1, "k1", "spacemit-x60", "graal", "c2", 0, List.of(row));
        assertFalse(report.passed());
        assertEquals(
                "crc32 64 none NO 0.500 0.500 1230 1230 1.00x",
                report.text().lines().toList().get(1).replaceAll(" +", " "));
        assertTrue(report.text().contains("FAILED: crc32 at 64 bytes: bad"));
        assertTrue(report.text().contains("modelled"));
    }

    @Test
    public void operationsAreChosenByPattern() {
        assertEquals(Operations.all(), Plan.operationsNamed("all"));
        assertEquals(
                List.of("aes128-ctr", "aes192-ctr", "aes256-ctr", "crc32"),
                Plan.operationsNamed("AES*-ctr, crc32").stream().map(Operation::name).toList());
    }

    private static KernelProof proof(String ran, String log) {
        return KernelProof.of(operation("adler32"), true, List.of(stub(ran)), log);
    }

    private static Region stub(String name) {
        return new Region(name, Region.STUB, 0, 1);
    }

    private static Operation operation(String name) {
        return Plan.operationsNamed(name).getFirst();
    }

    private Results results(Operation operation, String output, String tag) throws IOException {
        Results results = new Results(temporary.newFolder().toPath());
        Files.writeString(results.output(operation, 64), output);
        Files.writeString(results.ending(operation), tag);
        return results;
    }
}
