package org.riscv.intrinsics.docs;

import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A JVM option as a page shows it.
 *
 * @param unlocks the options like {@code -XX:+UnlockDiagnosticVMOptions} that a reader has seen
 *     before it, in the same command, row, list item or paragraph
 */
record ShownOption(String page, String text, Set<String> unlocks) {
    private static final Pattern OPTION =
            Pattern.compile(
                    "(?:(?<![-\\w])|(?<=-J))"
                            + "(?:-X[Xa-z]|-D[a-z]+\\.|--(?:add-\\w+|enable-native-access)[= ])"
                            + "[^\\s`'\"|)]*");
    private static final Pattern NEW_PASSAGE = Pattern.compile("\\s*($|[|#]|[-*] |\\d+\\. )");

    /** Those of all the pages of a checkout. */
    static List<ShownOption> inDocs(Path home) throws IOException {
        List<ShownOption> options = new ArrayList<>();
        for (String name : List.of("README.md", "CHANGELOG.md", "docs")) {
            for (Path file : Folders.files(home.resolve(name))) {
                if (file.toString().endsWith(".md")) {
                    options.addAll(in(home.relativize(file).toString(), Files.readString(file)));
                }
            }
        }
        return options;
    }

    static List<ShownOption> in(String page, String markdown) {
        List<ShownOption> options = new ArrayList<>();
        Set<String> unlocks = new TreeSet<>();
        boolean fenced = false;
        for (String line : markdown.replace("\\\n", " ").lines().toList()) {
            fenced ^= line.strip().startsWith("```");
            if (fenced ? !line.startsWith("-") : NEW_PASSAGE.matcher(line).lookingAt()) {
                unlocks.clear();
            }
            for (Matcher match = OPTION.matcher(line); match.find(); ) {
                String text = match.group().replaceAll("[.,;]+$", "").replace(' ', '=');
                if (text.startsWith("-XX:+Unlock")) {
                    unlocks.add(text);
                }
                options.add(new ShownOption(page, text, Set.copyOf(unlocks)));
            }
        }
        return options;
    }

    boolean isProperty() {
        return text.startsWith("-D");
    }

    /** What stands between the prefix and the value. */
    String name() {
        return text.replaceFirst("^(-D|-XX:[-+]?)", "").replaceFirst("=.*", "");
    }

    /** Whether it can be typed as it stands, being neither a bare name nor given a placeholder. */
    boolean isComplete() {
        return !text.matches("(-D|-XX:(?![-+]))[^=]*(=[A-Z]*)?");
    }

    @Override
    public String toString() {
        return text + " in " + page;
    }
}
