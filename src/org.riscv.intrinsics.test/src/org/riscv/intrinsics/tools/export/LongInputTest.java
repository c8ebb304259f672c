package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The exported editor of the JDK's Java callers, run on stand-ins that print their calls. */
public class LongInputTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Cpu CPU = Profile.parse("k3").cpu();

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private final HotSpotExporter exporter = new HotSpotExporter();
    private final List<ChunkedCall> calls =
            ChunkedCall.of(ExportedStub.callersOf(HotSpotExporter.stubs(exporter.all(CPU), CPU)));

    private Path top;

    @Before
    public void writeTheExportAndTheStandIns() throws IOException {
        top = folder.getRoot().toPath();
        SourceFile.writeAll(exporter.export(exporter.all(CPU), CPU), top);
        for (var owner : calls.stream().collect(groupingBy(LongInputTest::owner)).entrySet()) {
            Path file = source(owner.getKey());
            Files.createDirectories(file.getParent());
            String methods =
                    owner.getValue().stream().map(LongInputTest::standIn).collect(joining());
            Files.writeString(
                    file, "class " + simpleName(owner.getKey()) + " {\n" + methods + "}\n");
        }
    }

    @Test
    public void noCallGetsMoreThan128KiBAndTogetherTheyCoverTheInput() throws IOException {
        edit().orThrow();
        assertEquals("a second run", "", edit().orThrow().out());
        StringBuilder program = new StringBuilder("class Main { void main() {\n");
        calls.forEach(
                call ->
                        program.append(
                                "new %s().%sCaller();\n"
                                        .formatted(simpleName(owner(call)), call.method().name())));
        program.append("}}\nclass GCTR {}\n");
        for (String owner : calls.stream().map(LongInputTest::owner).distinct().toList()) {
            program.append(Files.readString(source(owner)));
        }
        Path main = Files.writeString(top.resolve("Main.java"), program);

        String expected = calls.stream().map(LongInputTest::expected).collect(joining());
        assertEquals(expected, Command.of(JAVA, main).capture().orThrow().out());
    }

    /** What the stand-in prints, for each form that a length may have. */
    private static String expected(ChunkedCall call) {
        String ints =
                call.parameters().stream()
                        .filter(name -> call.method().typeOf(name).equals("I"))
                        .map(name -> role(call, name))
                        .collect(joining(" "));
        return switch (ints) {
            case "sum offset length" -> "1 5 131072\n2 131077 131072\n3 262149 64\n= 4\n";
            case "sum offset end" -> "1 5 131077\n2 131077 262149\n3 262149 262213\n= 4\n";
            case "offset length" -> "5 131072\n131077 131072\n262149 64\n";
            case "offset blocks" -> "5 8192\n131077 8192\n262149 4\n";
            case "offset limit" -> "5 131013\n131109 262117\n= 262213\n";
            case "offset length offset" ->
                    "5 131072 5\n131077 131072 131077\n262149 64 262149\n= 262208\n";
            case "offset length offset offset" ->
                    "5 131072 5 5\n"
                            + "131077 131072 131077 131077\n"
                            + "262149 64 262149 262149\n"
                            + "= 262208\n";
            default -> throw new AssertionError("no expectation for " + ints);
        };
    }

    private static String role(ChunkedCall call, String parameter) {
        Length rule = call.binding().length();
        if (parameter.equals(rule.parameter())) {
            return rule.bias() != 0
                    ? "limit"
                    : rule.isRelative() ? "end" : rule.shift() != 0 ? "blocks" : "length";
        }
        return call.binding().offsets().contains(parameter) ? "offset" : "sum";
    }

    private static String owner(ChunkedCall call) {
        return call.method().className().replace('.', '/');
    }

    @Test
    public void aSourceThatDoesNotFitLeavesEveryFileAlone() throws IOException {
        Files.writeString(source(owner(calls.getLast())), "class Changed {}\n");
        Outcome outcome = edit();
        assertEquals(2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("has no call of"));
        assertFalse(Files.readString(source(owner(calls.getFirst()))).contains(ChunkedCall.SUFFIX));
    }

    private Outcome edit() {
        return Command.of(JAVA, top.resolve(JavaEditor.FILE), top).capture();
    }

    private Path source(String owner) {
        return top.resolve("src/java.base/share/classes/" + owner + ".java");
    }

    private static String simpleName(String owner) {
        return owner.substring(owner.lastIndexOf('/') + 1);
    }

    /** A method that prints its ints, and a caller that gives it 256 KiB and 64 bytes. */
    private static String standIn(ChunkedCall call) {
        JdkMethod method = call.method();
        Length rule = call.binding().length();
        String ints =
                call.parameters().stream()
                        .filter(name -> method.typeOf(name).equals("I"))
                        .collect(joining(" + \" \" + "));
        String sum = call.binding().sum();
        String result = sum.isEmpty() ? rule.parameter() : sum + " + 1";
        if (rule.bias() != 0) {
            // The digests' shared loop, as it runs for SHA3-256.
            result = "ofs + ((limit - ofs) / 136 + 1) * 136";
        }
        String invocation =
                call.parameters().stream()
                        .map(name -> argument(call, name))
                        .collect(joining(", ", method.name() + "(", ")"));
        return """
        private %s { IO.println(%s); %s }
        void %sCaller() { %s; }
        """
                .formatted(
                        method.declaration(),
                        ints,
                        method.returnsInt() ? "return " + result + ";" : "",
                        method.name(),
                        method.returnsInt()
                                ? "IO.println(\"= \" + " + invocation + ")"
                                : invocation);
    }

    private static String argument(ChunkedCall call, String parameter) {
        if (call.method().typeOf(parameter).length() > 1) {
            return "null";
        }
        return switch (role(call, parameter)) {
            case "sum" -> "1";
            case "offset" -> "5";
            case "length" -> "262208";
            case "blocks" -> "262208 / 16";
            case "end" -> "5 + 262208";
            default -> "5 + 262208 - 64";
        };
    }
}
