package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonObject;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/** The commands check, list and disasm, as a user meets them. */
public class CheckCommandTest {
    /** Right only while a vector register has fewer than 64 bytes. */
    private static final List<Kernel> NARROW =
            List.of(
                    TestKernel.xorAfter(
                            asm -> {
                                XReg fits = asm.pool().x("fits");
                                asm.csrr(fits, Assembler.CSR_VLENB);
                                asm.sltiu(fits, fits, 64);
                                asm.mul(asm.argument("length"), asm.argument("length"), fits);
                            },
                            Extension.V));

    @Test
    public void faultAtAnotherVlenComesWithCommandThatRepeatsIt() {
        Session first =
                Session.on(NARROW, "check", "--cpu", "k1", "--seed", 7)
                        .shows(
                                1,
                                "FAIL test on rv64gcv",
                                "zvl512b: wrong result",
                                "case: length 1,",
                                "0 passed, 1 failed");
        String repeat =
                first.out()
                        .lines()
                        .filter(line -> line.contains("repeat:"))
                        .findAny()
                        .orElseThrow();
        Object[] words = repeat.substring(repeat.indexOf("check")).split(" ");
        assertEquals(first.out(), Session.on(NARROW, words).out());
        assertTrue(repeat, repeat.contains(" --case "));
    }

    @Test
    public void jsonNamesTheFailure() {
        JsonObject report =
                Session.on(NARROW, "check", "--json")
                        .shows(1)
                        .json()
                        .getAsJsonArray()
                        .get(0)
                        .getAsJsonObject();
        assertFalse(report.get("passed").getAsBoolean());
        assertEquals("wrong result", report.getAsJsonObject("failure").get("kind").getAsString());
    }

    @Test
    public void longRunReachesMegabytes() {
        List<Kernel> catalog = List.of(TestKernel.xorFrom(1 << 20, Assembler::ebreak));
        Session.on(catalog, "check").shows(0, "untraced: ebreak");
        Session.on(catalog, "check", "--long")
                .shows(1, "illegal instruction", "length 1048576,", "check test --case ");
    }

    @Test
    public void unknownNamesGetTheNearest() {
        Session.of("check", "crc32-scalr")
                .shows(2, "unknown kernel 'crc32-scalr'; nearest: crc32-scalar");
        Session.of("cost", "--cpu", "u47").shows(2, "unknown CPU 'u47'", "u74");
        Session.of("disasm", "crc32-scalar", "--cpu", "rv32gc").shows(2, "rv64gc");
        Session.of("tune", "adler").shows(2, "nearest: adler32-");
    }

    @Test
    public void kernelThatTheCpuCannotRunIsBadUsage() {
        Session.on(NARROW, "check", "test", "--cpu", "u74")
                .shows(2, "test does not run on u74; it runs on k230, k1");
        Session.on(NARROW, "check", "--cpu", "u74").shows(2, "no kernel runs on u74");
    }

    @Test
    public void disasmShowsLabelsNamesAndCommentsOnCpuThatFits() {
        List<Kernel> catalog =
                List.of(
                        TestKernel.xorAfter(
                                KernelAssembler::declareRightAtAnyVlen,
                                Extension.V,
                                Extension.ZVKG));
        Session.on(catalog, "disasm", "TEST")
                .shows(
                        0,
                        "# test on p670: 44 bytes of code",
                        "next:\n # one byte",
                        "xor t0, t0, t1 # value, value, key");
    }

    @Test
    public void listSaysWhoPicksWhat() {
        Session.of("list").shows(0, "crc32-scalar _updateBytesCRC32 ", "rv64gc u74 p550\n");
        assertEquals(
                Catalog.kernels().size(),
                Session.of("list", "--json").json().getAsJsonArray().size());
    }
}
