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
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The exported editor of the JDK's Java callers, run on stand-ins that print their calls. */
public class LongInputTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Cpu CPU = Profile.parse("k3").cpu();

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private final HotSpotExporter exporter = new HotSpotExporter();
    private final List<ChunkedCall> calls =
            ChunkedCall.of(HotSpotExporter.stubs(exporter.all(CPU), CPU));
    private Path top;

    @Before
    public void writeTheExportAndTheStandIns() throws IOException {
        top = folder.getRoot().toPath();
        SourceFile.writeAll(exporter.export(exporter.all(CPU), CPU), top);
        for (var owner : calls.stream().collect(groupingBy(ChunkedCall::owner)).entrySet()) {
            Path file = source(owner.getKey());
            Files.createDirectories(file.getParent());
            String methods =
                    owner.getValue().stream().map(LongInputTest::standIn).collect(joining());
            Files.writeString(
                    file, "class " + simpleName(owner.getKey()) + " {\n" + methods + "}\n");
        }
    }

    @Test
    public void eachWrapperFitsAMethodOfTheJdk() throws ClassNotFoundException {
        for (ChunkedCall call : calls) {
            List<String> real = new ArrayList<>();
            for (var method : Class.forName(call.owner().replace('/', '.')).getDeclaredMethods()) {
                real.add(method.toString().replaceAll("[\\w.]+\\.|private |native ", ""));
            }
            String types = call.parameters().replaceAll(" \\w+(,|$) ?", "$1");
            String wanted = call.result() + " " + call.name() + "(" + types + ")";
            assertTrue(wanted + " is not in " + real, real.contains(wanted));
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
                                        .formatted(simpleName(call.owner()), call.name())));
        program.append("}}\nclass GCTR {}\n");
        for (String owner : calls.stream().map(ChunkedCall::owner).distinct().toList()) {
            program.append(Files.readString(source(owner)));
        }
        Path main = Files.writeString(top.resolve("Main.java"), program);

        String byLength = "1 5 131072\n2 131077 131072\n3 262149 32\n= 4\n";
        String byEnd = "1 5 131077\n2 131077 262149\n3 262149 262181\n= 4\n";
        String ecb = "5 131072 5\n131077 131072 131077\n262149 32 262149\n= 262176\n";
        String poly1305 = "5 131072\n131077 131072\n262149 32\n";
        String ghash = "5 8192\n131077 8192\n262149 2\n";
        String gcm =
                "5 131072 5 5\n131077 131072 131077 131077\n262149 32 262149 262149\n= 262176\n";
        assertEquals(
                byLength.repeat(2)
                        + byEnd.repeat(2)
                        + byLength.repeat(2)
                        + poly1305
                        + ecb.repeat(2)
                        + ghash
                        + gcm,
                Command.of(JAVA, main).capture().orThrow().out());
    }

    @Test
    public void aSourceThatDoesNotFitLeavesEveryFileAlone() throws IOException {
        Files.writeString(source(calls.getLast().owner()), "class Changed {}\n");
        Outcome outcome = edit();
        assertEquals(2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("has no call of"));
        assertFalse(
                Files.readString(source(calls.getFirst().owner())).contains(ChunkedCall.SUFFIX));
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

    /** A method that prints its ints, and a caller that gives it 256 KiB and 32 bytes. */
    private static String standIn(ChunkedCall call) {
        List<String> names = call.parameterNames();
        String ints =
                Stream.of(call.parameters().split(", ", -1))
                        .filter(parameter -> parameter.startsWith("int "))
                        .map(parameter -> parameter.substring("int ".length()))
                        .collect(joining(" + \" \" + "));
        boolean returns = call.result().endsWith("int");
        String result = names.contains("sum") ? "return sum + 1;" : returns ? "return length;" : "";
        String invocation =
                names.stream()
                        .map(LongInputTest::argument)
                        .collect(joining(", ", call.name() + "(", ")"));
        return """
        private %s %s(%s) { IO.println(%s); %s }
        void %2$sCaller() { byte[] input = null; %s; }
        """
                .formatted(
                        call.result(),
                        call.name(),
                        call.parameters(),
                        ints,
                        result,
                        returns ? "IO.println(\"= \" + " + invocation + ")" : invocation);
    }

    private static String argument(String parameter) {
        return switch (parameter) {
            case "sum", "address" -> "1";
            case "data" -> "input";
            case "length" -> "262176";
            case "end" -> "5 + 262176";
            case "blocks" -> "262176 / 16";
            default -> parameter.endsWith("ffset") ? "5" : "null";
        };
    }
}
