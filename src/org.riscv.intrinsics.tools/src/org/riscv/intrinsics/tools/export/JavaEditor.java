package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.hotspot.Chunks;

import java.util.List;

/**
 * The exported program that puts each {@link ChunkedCall}'s wrapper into the JDK's source. Unlike a
 * patch, it quotes none of that source, and does not depend on its line numbers.
 */
final class JavaEditor {
    static final String FILE = "RviChunks.java";

    private JavaEditor() {}

    static SourceFile file(List<ChunkedCall> calls) {
        String edits = calls.stream().map(JavaEditor::edit).collect(joining("\n"));
        return new SourceFile(
                FILE,
                """

                import java.nio.file.Files;
                import java.nio.file.Path;
                import java.util.LinkedHashMap;
                import java.util.Map;
                import java.util.regex.Pattern;

                /**
                 * A stub never polls for a safepoint. This edits the Java callers of the exported stubs, so
                 * that they pass at most %1$d bytes at a time. It changes no file unless all the edits fit,
                 * and a second run changes nothing.
                 */
                public class RviChunks {
                    private static final Map<Path, String> edited = new LinkedHashMap<>();
                    private static Path classes;

                    public static void main(String[] args) throws Exception {
                        require(args.length == 1, "usage: java %2$s TOP_FOLDER_OF_THE_JDK_SOURCE");
                        classes = Path.of(args[0], "src/java.base/share/classes");

                %4$s
                        for (Map.Entry<Path, String> file : edited.entrySet()) {
                            Files.writeString(file.getKey(), file.getValue());
                            System.out.println(file.getKey());
                        }
                    }

                    /** Sends the calls that have so many commas to the wrapper, which goes last in the class. */
                    private static void wrap(String owner, String method, int commas, String wrapper)
                            throws Exception {
                        Path file = classes.resolve(owner + ".java");
                        require(Files.isRegularFile(file), file + " is not there");
                        String text = edited.containsKey(file) ? edited.get(file) : Files.readString(file);
                        if (text.contains(method + "%3$s(")) {
                            return;
                        }
                        Pattern call = Pattern.compile("(?<!int |void )\\\\b" + method + "(?=\\\\((?:[^,;]*,){" + commas + "}[^,;]*;)");
                        require(call.matcher(text).find(), file + " has no call of " + method + "; is this JDK 25?");
                        text = call.matcher(text).replaceAll(method + "%3$s");
                        edited.put(file, text.substring(0, text.lastIndexOf('}')) + "\\n" + wrapper.indent(4) + "}\\n");
                    }

                    private static void require(boolean holds, String complaint) {
                        if (!holds) {
                            System.err.println(complaint);
                            System.exit(2);
                        }
                    }
                }
                """
                        .formatted(Chunks.BYTES, FILE, ChunkedCall.SUFFIX, edits));
    }

    private static String edit(ChunkedCall call) {
        String owner = call.method().className().replace('.', '/');
        int commas = call.parameters().size() - 1;
        String start = "wrap(\"%s\", \"%s\", %d, ".formatted(owner, call.method().name(), commas);
        return (start + "\"\"\"\n" + call.wrapper().indent(4) + "    \"\"\");").indent(8);
    }
}
