package org.riscv.intrinsics.tools.lab;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The commands cost and check, on other people's code. */
@RunWith(LongRun.Runner.class)
public class ForeignCodeTest {
    /** It keeps the sums in gp and tp, as hand-written code may. */
    private static final String ADLER32 =
            """
            #define MODULUS 65521
                .globl sum
            sum:
                mv t4, gp; mv t5, tp
                slli gp, a2, 48; srli gp, gp, 48; srliw tp, a2, 16
                li t6, MODULUS
                beqz a1, 2f
            1:  lbu t0, 0(a0); add gp, gp, t0; remu gp, gp, t6; add tp, tp, gp; remu tp, tp, t6
                addi a0, a0, 1; addi a1, a1, -1
                bnez a1, 1b
            2:  slli a0, tp, 16; or a0, a0, gp
                mv gp, t4; mv tp, t5
                ret
            """;

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void aSourceIsCountedExactlyAndExplained() throws IOException {
        Session.of(
                        "cost",
                        "--code",
                        source(ADLER32),
                        "--call",
                        "sum(in, size, 1)",
                        "--cpu",
                        "u74",
                        "--sizes",
                        "10,100",
                        "--explain")
                .shows(
                        0,
                        "sum u74 10 " + (13 + 8 * 10),
                        "sum u74 100 " + (13 + 8 * 100),
                        "remu gp, gp, t6",
                        "busiest unit: divider");
    }

    @Test
    public void aSourceIsHeldToAContract() throws IOException {
        check(ADLER32).shows(0, "ok sum 1 build");
        check(ADLER32.replace("65521", "65522"))
                .shows(1, "wrong result", "--call 'sum(data, length, adler)' --contract ADLER32");
    }

    @Test
    @LongRun
    public void faultsOfMemoryAndRegistersAreCaught() throws IOException {
        check(ADLER32.replace("    ret", "    li s4, 0; ret")).shows(1, "s4 was not preserved");
        check(ADLER32.replace("2:  ", "2:  lbu t0, 0(a0); ")).shows(1, "guard page");
    }

    @Test
    public void aLibraryAndAStubAreRunToo() {
        Session.of(
                        "check",
                        "--code",
                        "libz.so.1",
                        "--call",
                        "crc32(crc, data, length)",
                        "--contract",
                        "crc32")
                .shows(0, "ok crc32");
        Session.of(
                        "cost",
                        "crc32-zbc",
                        "--code",
                        "hotspot",
                        "--call",
                        "updateBytesCRC32(0, in, size)",
                        "--sizes",
                        4096)
                .shows(0, "crc32-zbc k1 4096", "updateBytesCRC32 k1 4096");
    }

    @Test
    public void badCodeAndCallsNameTheCause() throws IOException {
        cost(source("vadd.vv v1, v2, v3"), "f()").shows(2, "does not build for u74", "my code.S:1");
        cost("absent.S", "f()").shows(2, "no such file: absent.S");
        cost("hotspot", "nothing()").shows(2, "no field StubRoutines::_nothing");
        cost("libz.so.1", "nothing()").shows(2, "exports no symbol nothing");
        cost(source(ADLER32.replace("tp", "t3")), "sum(0, size, 1)")
                .shows(2, "crashed with SIGSEGV");
        Session.of("cost", "--code", "libz.so.1").shows(2, "go together");
        Session.of(
                        "check",
                        "--code",
                        "libz.so.1",
                        "--call",
                        "crc32(0, in, size)",
                        "--contract",
                        "crc32")
                .shows(2, "has no argument in, only crc, data, length");
    }

    private Session check(String text) throws IOException {
        return Session.of(
                "check",
                "--code",
                source(text),
                "--call",
                "sum(data, length, adler)",
                "--contract",
                "adler32",
                "--cpu",
                "u74");
    }

    private static Session cost(Object code, String call) {
        return Session.of("cost", "--code", code, "--call", call, "--cpu", "u74", "--sizes", 16);
    }

    private Path source(String text) throws IOException {
        return Files.writeString(folder.getRoot().toPath().resolve("my code.S"), text);
    }
}
