package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Helpers and loops must emit what the flat statements do. Both are compiled, and print that. */
public class FoldingTest {
    private static final String PRINTING_ASSEMBLER =
            """
            extern "C" int printf(const char*, ...);
            struct Register { int n; };
            struct VectorRegister { int n; };
            int labels;
            struct Label { int n = 0; };
            struct Address { Register base; int offset; Address(Register b, int o = 0) : base(b), offset(o) {} };
            struct Assembler { enum { e8, e16, e32, e64, m1, m2, m4, m8, mf2, mf4, mf8, ma, mu, ta, tu, v0_t, unmasked, g2, g3, g4, g5, g6, g7, g8 }; };
            typedef int int32_t;
            void show(Register r) { printf(" x%d", r.n); }
            void show(VectorRegister r) { printf(" v%d", r.n); }
            void show(long n) { printf(" %ld", n); }
            void show(Label& l) { printf(" L%d", l.n ? l.n : l.n = ++labels); }
            void show(Address a) { show(a.base); show(a.offset); }
            #define __ masm->
            #define BIND bind
            #define METHOD(name) template <class... A> void name(A&&... a) { printf(#name); (show(a), ...); printf("\\n"); }
            const Register zr{0}, ra{1}, sp{2}, t0{5}, t1{6}, t2{7}, fp{8}, t3{28}, t4{29}, t5{30}, t6{31};
            """;

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void foldedCodeIsShorterAndEmitsTheSame() throws IOException {
        List<List<Statement>> bodies = new ArrayList<>();
        for (String cpu : List.of("k1", "k230")) {
            for (Contract contract : List.of(Poly1305.ABSORB, Aes.ECB_ENCRYPT, Adler32.UPDATE)) {
                Cpu target = Profile.parse(cpu).cpu();
                bodies.add(
                        Statement.allOf(
                                contract.pick(target, true)
                                        .orElseThrow()
                                        .generate(target, Map.of(), true)
                                        .asFunction(),
                                method -> true));
            }
        }
        String flat = functions(bodies, UnaryOperator.identity());
        StringBuilder folded = new StringBuilder();
        StringBuilder prototypes = new StringBuilder();
        for (Helpers.Helper helper : Helpers.extract(bodies)) {
            CppScope scope = new CppScope();
            String signature =
                    helper.parameters().stream()
                            .map(one -> ", " + scope.parameter(one))
                            .collect(joining("", helper.name() + "(MacroAssembler* masm", ")"));
            prototypes.append("void ").append(signature).append(";\n");
            folded.append(function(signature, scope, Loops.roll(helper.body())));
        }
        folded.append(functions(bodies, Loops::roll));
        assertTrue(
                folded.toString().contains("[i]")
                        && folded.toString().contains(" * i")
                        && folded.toString().contains("Label& "));
        assertTrue(folded.toString().lines().count() < flat.lines().count() * 3 / 4);
        String expected = run(flat, flat, bodies.size());
        assertTrue(expected.lines().count() > 8000);
        assertEquals(expected, run(flat, prototypes.toString() + folded, bodies.size()));
    }

    private static String functions(
            List<List<Statement>> bodies, UnaryOperator<List<Statement>> change) {
        return IntStream.range(0, bodies.size())
                .mapToObj(
                        i ->
                                function(
                                        "f" + i + "(MacroAssembler* masm)",
                                        new CppScope(),
                                        change.apply(bodies.get(i))))
                .collect(joining());
    }

    private static String function(String signature, CppScope scope, List<Statement> body) {
        String lines = String.join("\n", scope.lines(body));
        return "void "
                + signature
                + " {\n"
                + String.join("\n", scope.declarations())
                + lines
                + "\n}\n";
    }

    private String run(String flat, String functions, int count) throws IOException {
        StringBuilder source = new StringBuilder(PRINTING_ASSEMBLER);
        for (int n = 0; n < 32; n++) {
            source.append(
                    "const Register x%1$d{%1$d}, c_rarg%1$d{10 + %1$d}; const VectorRegister v%1$d{%1$d};\n"
                            .formatted(n));
        }
        source.append(
                Pattern.compile("__ (\\w+)")
                        .matcher(flat)
                        .results()
                        .map(one -> "METHOD(" + one.group(1) + ")\n")
                        .distinct()
                        .collect(joining("", "struct MacroAssembler {\n", "};\n")));
        source.append(functions)
                .append(
                        IntStream.range(0, count)
                                .mapToObj(i -> "f" + i + "(&masm);")
                                .collect(
                                        joining("", "int main() { MacroAssembler masm; ", " }\n")));
        Path program = folder.getRoot().toPath().resolve("print");
        Command.of(Apt.program("g++", "g++"), "-std=c++17", "-O0", "-o", program, "-x", "c++", "-")
                .input(source.toString().getBytes(US_ASCII))
                .capture()
                .orThrow();
        return Command.of(program).capture().orThrow().out();
    }
}
