package org.riscv.intrinsics.tools.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The user's source of a JDK, with edits that are only held in memory. */
public final class JdkTree {
    static final String RISCV = "src/hotspot/cpu/riscv/";

    public static final String NUMBERS = "make/conf/version-numbers.conf";

    private final Path top;
    private final int version;
    private final SortedMap<String, String> edited = new TreeMap<>();

    public JdkTree(Path top) {
        this.top = top;
        version = Integer.parseInt(find(NUMBERS, "DEFAULT_VERSION_FEATURE=(\\d{1,4})").group(1));
        if (version < Jdk.USUAL || !Jdk.KNOWN.contains(version)) {
            throw misfit(
                    NUMBERS,
                    "it is JDK %d, and a patch is for %d to %d"
                            .formatted(version, Jdk.USUAL, Jdk.KNOWN.getLast()));
        }
    }

    public Path top() {
        return top;
    }

    public int version() {
        return version;
    }

    /** By their paths, the files that differ from the tree's own. */
    public SortedMap<String, String> edited() {
        edited.entrySet()
                .removeIf(file -> original(file.getKey()).equals(Optional.of(file.getValue())));
        return edited;
    }

    /** Each byte is one character, so that what is not edited stays as it is. */
    Optional<String> original(String file) {
        try {
            return Files.exists(top.resolve(file))
                    ? Optional.of(Files.readString(top.resolve(file), ISO_8859_1))
                    : Optional.empty();
        } catch (IOException e) {
            throw new ToolException("cannot read " + top.resolve(file), e);
        }
    }

    String read(String file) {
        String text =
                Optional.ofNullable(edited.get(file))
                        .or(() -> original(file))
                        .orElseThrow(() -> misfit(file, "it is missing"));
        if (text.contains("\r\n")) {
            throw misfit(file, "its lines end in CR LF; check it out with core.autocrlf off");
        }
        return text;
    }

    void write(String file, String text) {
        edited.put(file, text);
    }

    MatchResult find(String file, String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(read(file))
                .results()
                .findFirst()
                .orElseThrow(() -> misfit(file, "nothing in it matches " + regex));
    }

    void replace(String file, int start, int end, String text) {
        write(file, read(file).substring(0, start) + text + read(file).substring(end));
    }

    /** Puts lines before the first match, or its group {@code at}, unless they are there. */
    void insert(String file, String regex, String lines) {
        if (!read(file).contains(lines)) {
            MatchResult found = find(file, regex);
            int at = regex.contains("(?<at>") ? found.start("at") : found.start();
            replace(file, at, at, lines);
        }
    }

    /**
     * Puts lines between two marks, in place of those of an earlier export, or else before a match.
     */
    void section(String file, String regex, String name, String lines) {
        String open = "  // Generated: " + name + ".\n";
        String close = "  // End of generated " + name + ".\n";
        int start = read(file).indexOf(open);
        int end = read(file).indexOf(close);
        if (start > end || (start < 0) != (end < 0)) {
            throw misfit(file, "one of the marks around its generated " + name + " is gone");
        }
        if (start >= 0) {
            replace(file, start + open.length(), end, lines);
        } else if (!lines.isEmpty()) {
            insert(file, regex, open + lines + close);
        }
    }

    ToolException misfit(String file, String why) {
        return new ToolException("--source: " + top.resolve(file) + " does not fit: " + why);
    }

    /** The edits, as {@code git apply} takes them in the top folder. */
    public String diff() {
        StringBuilder patch = new StringBuilder();
        edited().forEach(
                        (file, text) -> {
                            boolean isNew = original(file).isEmpty();
                            Outcome diff =
                                    Command.of(
                                                    Apt.program("diff", "diffutils"),
                                                    "--unified",
                                                    "--text")
                                            .with(
                                                    "--label",
                                                    isNew ? "/dev/null" : "a/" + file,
                                                    "--label",
                                                    "b/" + file)
                                            .with(
                                                    isNew
                                                            ? "/dev/null"
                                                            : top.resolve(file).toAbsolutePath(),
                                                    "-")
                                            .input(text.getBytes(ISO_8859_1))
                                            .capture();
                            if (diff.out().isEmpty()) {
                                throw new ToolException(diff.toString());
                            }
                            patch.append("diff --git a/%1$s b/%1$s\n".formatted(file))
                                    .append(isNew ? "new file mode 100644\n" : "")
                                    .append(diff.out());
                        });
        return patch.toString();
    }
}
