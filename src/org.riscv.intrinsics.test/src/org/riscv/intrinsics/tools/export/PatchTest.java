package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.apache.commons.lang3.StringUtils;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Format {@code patch}, on a skeleton of a JDK. Only {@code rvi port} builds a real one. */
public class PatchTest {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private Path tree;
    private Path out;

    @Before
    public void makeTree() throws IOException {
        tree = SkeletonTree.in(folder.newFolder("my jdk").toPath());
        out = folder.getRoot().toPath().resolve("out");
    }

    private String export(int status, String... kernels) {
        StringWriter err = new StringWriter();
        Stream<String> options =
                Stream.of(
                        "export",
                        "--format",
                        "patch",
                        "--source",
                        tree.toString(),
                        "--out",
                        out.toString());
        int ended =
                Rvi.commandLine()
                        .setOut(new PrintWriter(new StringWriter()))
                        .setErr(new PrintWriter(err))
                        .execute(Stream.concat(options, Stream.of(kernels)).toArray(String[]::new));
        assertEquals(err.toString(), status, ended);
        return err.toString();
    }

    private void apply() throws IOException {
        Command.of(
                        Apt.program("git", "git"),
                        "apply",
                        "--whitespace=error",
                        out.resolve(Patch.FILE))
                .in(tree)
                .capture()
                .orThrow();
        Files.delete(out.resolve(Patch.FILE));
    }

    private String read(String file) throws IOException {
        return Files.readString(tree.resolve(JdkTree.RISCV + file));
    }

    @Test
    public void exportsAddUpBeforeAndAfterTheyAreApplied() throws IOException {
        export(0, "crc32-zbc");
        export(0, "adler32-v");
        assertFalse(Files.readString(out.resolve(Patch.FILE)).contains("emit_int32"));
        apply();
        export(0, "poly1305-scalar");
        apply();
        String generator = read("stubGenerator_riscv.cpp");
        for (String slot :
                List.of("updateBytesCRC32", "updateBytesAdler32", "poly1305_processBlocks")) {
            assertEquals(
                    generator,
                    1,
                    StringUtils.countMatches(generator, "StubRoutines::_" + slot + " = "));
            assertTrue(generator, generator.contains("GeneratedStubs::generate_" + slot));
        }
        assertTrue(generator, generator.contains("_crc_table_adr") && !generator.contains("old_"));
        assertEquals(2, StringUtils.countMatches(read("stubDeclarations_riscv.hpp"), "+"));
        assertTrue(
                read("vm_version_riscv.cpp")
                        .contains(
                                "FLAG_SET_DEFAULT(UseAdler32Intrinsics,"
                                        + " wants_adler32_intrinsics)"));
        assertTrue(export(0, "adler32-v").contains("already has these stubs"));
    }

    /** Its fields must make the word that the project's own assembler does. */
    @Test
    public void anInstructionThatItLacksIsAddedByName() throws IOException {
        export(0, "crc32-zbc");
        apply();
        Matcher call =
                Pattern.compile(
                                "void clmulh\\(Register Rd, Register Rs1, Register Rs2\\).*\n"
                                        + ".*emit_fields\\((.*)\\);")
                        .matcher(read("assembler_riscv.hpp"));
        assertTrue(call.find());
        List<String> fields =
                List.of(call.group(1).replace("->raw_encoding()", "").split(", ", -1));
        assertEquals(
                List.of("Rd", "Rs1", "Rs2"), List.of(fields.get(1), fields.get(3), fields.get(4)));
        int word =
                Map.of(0, 0, 2, 12, 5, 25, 6, 26).entrySet().stream()
                        .mapToInt(
                                field ->
                                        Integer.parseInt(fields.get(field.getKey()).substring(2), 2)
                                                << field.getValue())
                        .sum();
        assertEquals(Op.CLMULH.bits(), word);
    }

    @Test
    public void aKernelWithNoSlotGetsAnIntrinsicOnce() throws IOException {
        export(0, "chacha20-v");
        apply();
        export(0, "adler32-v");
        apply();
        for (String file :
                List.of(
                        "classfile/vmIntrinsics.cpp",
                        "opto/c2compiler.cpp",
                        "opto/library_call.cpp")) {
            assertEquals(
                    file,
                    1,
                    StringUtils.countMatches(
                            read("../../share/" + file), "case vmIntrinsics::_chacha20Xor:"));
        }
        assertTrue(
                read("../../share/classfile/vmIntrinsics.hpp")
                        .contains("do_intrinsic(_chacha20Xor, cipher,"));
        assertTrue(
                read("../../share/opto/library_call.cpp")
                        .contains("must_be_not_null(argument(4), true), argument(5), T_BYTE)"));
        assertTrue(read("stubGenerator_riscv.cpp").contains("generate_chacha20Xor"));
        String cipher = Files.readString(tree.resolve(JavaSource.fileOf(ChaCha20.LOOP)));
        assertTrue(cipher, cipher.contains("{ chaCha20TransformInOnePass(in, "));
        assertEquals(
                List.of(
                        "com/sun/crypto/provider/ChaCha20Cipher.java",
                        "java/util/zip/Adler32.java"),
                new Patch(new JdkTree(tree), List.of(), false, null)
                        .editedClasses().stream()
                                .map(file -> file.replaceFirst(".*/classes/", ""))
                                .sorted()
                                .toList());
    }

    @Test
    public void anOverridingIntrinsicMovesToAPrivateMethod() throws IOException {
        export(0, "p256-multiply-scalar");
        apply();
        String field = Files.readString(tree.resolve(SkeletonTree.FIELD));
        assertTrue(
                field,
                field.matches(
                        "(?s).*@IntrinsicCandidate\\s+private void multBody.*@Override\\s+protected"
                                + " void mult\\(.*\\s+multBody\\(a, b, r\\);.*"));
        assertTrue(
                read("../../share/classfile/vmIntrinsics.hpp")
                        .contains("P256, field, multBody_name,"));
    }

    @Test
    public void whatDoesNotFitIsNamedAndNothingIsWritten() throws IOException {
        export(0, "adler32-v");
        apply();
        Path own = tree.resolve(JdkTree.RISCV + "generatedStubs_riscv_adler32.cpp");
        Files.writeString(own, "// mine\n", StandardOpenOption.APPEND);
        assertTrue(export(2, "crc32-zbc").contains(own + " does not fit: it was edited"));
        Files.writeString(tree.resolve(JdkTree.RISCV + "stubDeclarations_riscv.hpp"), "changed\n");
        assertTrue(export(2, "crc32-zbc").contains("stubDeclarations_riscv.hpp does not fit"));
        Files.writeString(tree.resolve(JdkTree.NUMBERS), "DEFAULT_VERSION_FEATURE=21\n");
        assertTrue(export(2, "crc32-zbc").contains("it is JDK 21"));
        assertFalse(Files.exists(out.resolve(Patch.FILE)));
    }

    @Test
    public void eachProfileGetsTheAgentsCodeAndEveryTableItsDefinition() {
        for (PatchedStub stub : PatchedStub.of(Jdk.USUAL, List.of(), true, Variant.profiles())) {
            for (Profile profile : Variant.profiles()) {
                List<Kernel> kernels = stub.binding().stubKernels(profile.cpu());
                Optional<Variant> taken =
                        stub.variants().stream()
                                .filter(one -> one.suits(profile.cpu()))
                                .findFirst();
                assertEquals(stub.routine(), kernels.isEmpty(), taken.isEmpty());
                taken.ifPresent(
                        variant -> {
                            assertArrayEquals(
                                    stub.routine() + " on " + profile,
                                    ExportedStub.code(stub.binding(), kernels, profile.cpu())
                                            .link()
                                            .bytes(),
                                    variant.code().link().bytes());
                            variant.code()
                                    .tables()
                                    .forEach(
                                            table ->
                                                    assertFalse(
                                                            table.name(),
                                                            table.definition().isEmpty()));
                        });
            }
        }
    }
}
