package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.Extension;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A made-up tree that has just the places which a patch edits, for a few algorithms. */
final class SkeletonTree {
    private static final Map<String, String> FILES =
            Map.of(
                    JdkTree.NUMBERS,
                    "DEFAULT_VERSION_FEATURE=25\n",
                    JdkTree.RISCV + "stubGenerator_riscv.cpp",
                    """
                    #include "interpreter/any.hpp"
                      void generate_initial_stubs() {
                        UnsafeMemoryAccess::create_table(2);
                        if (UseCRC32Intrinsics) {
                          StubRoutines::_crc_table_adr = table(StubGenStubId::any);
                          StubRoutines::_updateBytesCRC32 = old_crc();
                        }
                      }
                      void generate_compiler_stubs() {
                        if (UseAdler32Intrinsics) {
                          StubRoutines::_updateBytesAdler32 = old_adler();
                        }
                      }
                    """,
                    JdkTree.RISCV + "stubDeclarations_riscv.hpp",
                    "do_arch_blob(initial, 10)\ndo_arch_blob(compiler, 20)\n",
                    "src/hotspot/share/runtime/stubDeclarations.hpp",
                    """
                    do_entry(initial, crc, updateBytesCRC32, x)
                    do_entry(compiler, adler, updateBytesAdler32, x)
                    do_entry(compiler, poly, poly1305_processBlocks, x)
                    do_stub(compiler, chacha20Block)
                    do_entry(compiler, chacha, chacha20Block, x)
                    do_entry(compiler, mult, intpoly_montgomeryMult_P256, x)
                    do_entry(compiler, assign, intpoly_assign, x)
                    """,
                    JdkTree.RISCV + "globals_riscv.hpp",
                    "  product(bool, UseZbs, x) \\\n  product(bool, UseZvbb, x)\n",
                    JdkTree.RISCV + "vm_version_riscv.hpp",
                    "  static void initialize();\n",
                    JdkTree.RISCV + "vm_version_riscv.cpp",
                    "  common_initialize();\n  c2_initialize();\n#endif // COMPILER2\n}\n",
                    JdkTree.RISCV + "assembler_riscv.hpp",
                    "class Assembler {\n  // The maximum range of a branch\n};\n",
                    JdkTree.RISCV + "macroAssembler_riscv.hpp",
                    MacroAssembler.METHODS.stream()
                            .sorted()
                            .map(name -> "void " + name + "();\n")
                            .collect(joining()),
                    "src/hotspot/os_cpu/linux_riscv/riscv_hwprobe.cpp",
                    Stream.of(Extension.values())
                                    .map(one -> "#define RISCV_HWPROBE_EXT_" + one.name() + " 1\n")
                                    .collect(joining())
                            + "#include \"runtime/os.hpp\"\n"
                            + "  check(\"hwprobe not init yet.\");\n\n"
                            + "  // More\n");

    static final String FIELD =
            "src/java.base/share/classes/sun/security/util/math/intpoly/MontgomeryIntegerPolynomialP256.java";

    /** By their paths under {@code src/hotspot/share}. */
    private static final Map<String, String> SHARED =
            Map.of(
                    "classfile/vmIntrinsics.hpp",
                            "do_intrinsic(_chacha20Block, cipher, a, b)\n"
                                    + "do_intrinsic(_intpoly_montgomeryMult_P256, field, a, b)\n",
                    "classfile/vmIntrinsics.cpp", "case vmIntrinsics::_chacha20Block:\n",
                    "opto/c2compiler.cpp", "case vmIntrinsics::_chacha20Block:\n",
                    "opto/library_call.cpp",
                            "case vmIntrinsics::_chacha20Block:\n"
                                    + "bool LibraryCallKit::inline_chacha20Block();\n",
                    "opto/library_call.hpp", "bool inline_chacha20Block();\n",
                    "opto/escape.cpp", "strcmp(name, \"chacha20Block\")\n");

    private SkeletonTree() {}

    static Path in(Path top) throws IOException {
        Map<String, String> files = new HashMap<>(FILES);
        SHARED.forEach((file, text) -> files.put("src/hotspot/share/" + file, text));
        files.put(
                JavaSource.fileOf(ChaCha20.LOOP),
                "class A {\n    void f() { chaCha20Transform(in, 0, n, out, 0); }\n}\n");
        files.put(
                FIELD,
                "class A {\n"
                    + "    @Override @IntrinsicCandidate protected void mult(long[] a, long[] b,"
                    + " long[] r) {}\n"
                    + "}\n");
        for (ChunkedCall call :
                ChunkedCall.of(
                        Catalog.intrinsics().stream()
                                .filter(one -> one.binding().stub().isPresent())
                                .toList())) {
            String body =
                    "    void f() { "
                            + call.method().name()
                            + "("
                            + String.join(", ", call.parameters())
                            + "); }\n}\n";
            files.merge(
                    JavaSource.fileOf(call.method()),
                    "class A {\n" + body,
                    (old, unused) -> old.substring(0, old.length() - 2) + body);
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(top.resolve(file.getKey()).getParent());
            Files.writeString(top.resolve(file.getKey()), file.getValue());
        }
        return top;
    }
}
