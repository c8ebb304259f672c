package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Emulator;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Format gas, with LLVM's assembler as the judge. */
public class GasExportTest {
    /** Prints the Adler-32 of a text, as four bytes. */
    private static final String PROGRAM =
            """
                li a0, 1; lla a1, .Ltext; li a2, %d; jal .Lfunction
                addi sp, sp, -16; sw a0, 0(sp)
                li a0, 1; mv a1, sp; li a2, 4; li a7, 64; ecall
                li a0, 0; li a7, 93; ecall
            .Ltext: .ascii "%s"
            """;

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private final GasExporter exporter = new GasExporter();

    @Test
    public void everyKernelAssemblesToTheBytesOfItsGenerator() throws IOException {
        Set<String> seen = new HashSet<>();
        for (String name : List.of("rv64gc", "p670", "k3")) {
            Cpu cpu = Profile.parse(name).cpu();
            for (Kernel kernel : exporter.all(cpu)) {
                Code expected = kernel.generate(cpu).asFunction();
                byte[] assembled = Files.readAllBytes(assemble(source(kernel, cpu, 0)));
                assertArrayEquals(kernel + " on " + name, expected.link().bytes(), assembled);
                seen.add(kernel.name());
            }
        }
        assertEquals(Catalog.kernels().size(), seen.size());
    }

    @Test
    public void farBranchesAndAwkwardNamesSurvive() throws IOException {
        Cpu cpu = Cpu.parse("rv64gc");
        Assembler asm = new Assembler(cpu);
        Label top = asm.here("sameName");
        Label end = asm.label("same name");
        asm.comment("ends */ early\n#error");
        asm.beqz(XReg.A0, end);
        asm.la(XReg.A1, Table.ofBytes("sameName", new byte[] {1, -2, 3}));
        asm.la(XReg.A1, Table.ofInts("sameName", -1, 2));
        for (int i = 0; i < 1100; i++) {
            asm.nop();
        }
        asm.bltu(XReg.A0, XReg.A1, top);
        asm.bind(end);
        asm.ret();
        byte[] assembled = Files.readAllBytes(assemble(GasFunction.of("f", asm.code(), cpu)));
        assertEquals(2, SourceLayout.farBranches(asm.code()).cardinality());
        assertArrayEquals(asm.code().link().bytes(), assembled);
    }

    @Test
    public void aVectorFunctionIsRightAtEveryVlen() throws IOException {
        Profile k1 = Profile.parse("k1");
        Kernel kernel = Adler32.UPDATE.pick(k1.cpu(), false).orElseThrow();
        String text = "The quick brown fox. ".repeat(100);
        Path program =
                Assembly.program(
                        PROGRAM.formatted(text.length(), text),
                        source(kernel, k1.cpu(), 0),
                        folder.getRoot().toPath());

        var expected = new java.util.zip.Adler32();
        expected.update(text.getBytes(US_ASCII));
        for (int vlen : List.of(128, 256, 1024)) {
            ByteBuffer printed =
                    ByteBuffer.wrap(Assembly.run(k1.withVlen(vlen), program).orThrow().outBytes());
            assertEquals(
                    (int) expected.getValue(), printed.order(ByteOrder.LITTLE_ENDIAN).getInt());
        }
    }

    @Test
    public void oneFunctionTakesEachCpusOwnVariant() throws IOException {
        String text = "The quick brown fox. ".repeat(100);
        String main =
                ".globl _start\n_start:\n"
                        + PROGRAM.formatted(text.length(), text)
                                .replace(".Lfunction", "rvi_adler32");
        Path object = folder.getRoot().toPath().resolve("all.o");
        Path program = object.resolveSibling("all");
        Command.of(
                        Toolchain.llvm("llvm-mc"),
                        "-triple=riscv64",
                        "-mattr=+m,+a,+f,+d,+c",
                        "-filetype=obj",
                        "-o",
                        object)
                .input((main + GasDispatch.of(Adler32.UPDATE).getFirst().text()).getBytes(US_ASCII))
                .capture()
                .orThrow();
        Command.of(Toolchain.linker(), "-o", program, object).capture().orThrow();
        var expected = new java.util.zip.Adler32();
        expected.update(text.getBytes(US_ASCII));
        for (String cpu : List.of("rv64gc", "k230", "k1", "k3")) {
            Outcome outcome =
                    new Emulator(Profile.parse(cpu))
                            .command(program)
                            .env("QEMU_LOG", "in_asm")
                            .capture()
                            .orThrow();
            assertEquals(
                    (int) expected.getValue(),
                    ByteBuffer.wrap(outcome.outBytes()).order(ByteOrder.LITTLE_ENDIAN).getInt());
            assertTrue(cpu, outcome.err().contains("IN: rvi_adler32_" + cpu + "\n"));
        }
    }

    @Test
    public void theHeaderDeclaresTheFunctionAndWhatItNeeds() {
        Cpu k1 = Profile.parse("k1").cpu();
        String vector = source(Adler32.UPDATE.pick(k1, false).orElseThrow(), k1, 1);
        assertTrue(
                vector,
                vector.contains(
                        "int32_t rvi_adler32_v(int32_t adler, const void *data, int32_t length);"));
        assertTrue(vector, vector.contains("#define RVI_ADLER32_V_VLEN 256\n"));
        assertTrue(vector, vector.contains("made for a VLEN of 256"));

        String scalar = source(Adler32.UPDATE.kernels().getLast(), k1, 1);
        assertTrue(scalar, scalar.contains("_VLEN 0\n"));
        assertFalse(scalar, scalar.contains("a VLEN of"));
    }

    /** File 0 is the assembly, and file 1 the header. */
    private String source(Kernel kernel, Cpu cpu, int file) {
        return exporter.export(List.of(kernel), cpu).get(file).text();
    }

    private Path assemble(String source) {
        return Assembly.bytes(source, folder.getRoot().toPath());
    }
}
