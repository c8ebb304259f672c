package org.riscv.intrinsics.tools.board;

import org.riscv.intrinsics.tools.bench.Jmh;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A command as the board is to run it: its words, with the files that go there and come back. */
final class Errand {
    /** The board's folder for what comes back. */
    static final String RESULTS = "rvi-results/";

    /** A study's folder in there. */
    static final String STUDY = "study";

    private static final Set<String> INPUTS =
            Set.of("--jar", "--kit", "--figures", "--case", "--code", "--model");
    private static final Set<String> CLASS_PATHS =
            Set.of("-jar", "-cp", "-classpath", "--class-path");

    private final Cargo cargo;
    private final List<String> words = new ArrayList<>();
    private final Map<String, Path> results = new HashMap<>();
    private final Map<String, Integer> inputs = new HashMap<>();

    Errand(ParseResult parsed, Cargo cargo) throws IOException {
        this.cargo = cargo;
        String name = parsed.commandSpec().name();
        words.add(name);
        for (OptionSpec option : parsed.matchedOptionsSet()) {
            addOption(option);
        }
        if (name.equals("ablate")) {
            words.add("--out=" + result(STUDY, folderOf(parsed)));
        }
        List<String> rest = new ArrayList<>();
        parsed.commandSpec()
                .positionalParameters()
                .forEach(one -> rest.addAll(one.originalStringValues()));
        if (name.equals("bench") && !parsed.hasMatchedOption("--server")) {
            redirectJmhFiles(rest);
        } else if (name.equals("ablate") && rest.getFirst().equalsIgnoreCase("java")) {
            takeProgram(rest);
        }
        words.add("--");
        words.addAll(rest);
    }

    static Path folderOf(ParseResult study) {
        return study.commandSpec().findOption("--out").getValue();
    }

    List<String> words() {
        return words;
    }

    /** Where a file of the board's results belongs. Nothing is written but what was asked for. */
    Path localPath(String name) {
        Path path = Path.of(name).normalize();
        Path target = path.isAbsolute() ? null : results.get(path.getName(0).toString());
        if (target == null) {
            throw new ToolException(
                    "the board sent " + Excerpt.of(name) + ", which nothing asked for");
        }
        return target.resolve(path.getName(0).relativize(path));
    }

    private void addOption(OptionSpec option) throws IOException {
        String name = option.longestName();
        if (option.arity().max() == 0) {
            words.add(name);
        } else if (!name.equals(BoardOption.NAME) && !name.equals("--out")) {
            for (String value : option.originalStringValues()) {
                words.add(name + "=" + (INPUTS.contains(name) ? input(name, value) : value));
            }
        }
    }

    /** What is no file here stays as it is: it may be a name, or a path on the board. */
    private String input(String purpose, String value) throws IOException {
        Path path = Path.of(value);
        boolean isNamed = purpose.matches("--model|--code") && Files.isDirectory(path);
        if (value.isEmpty() || isNamed || !Files.exists(path)) {
            return value;
        }
        String place =
                ".rvi/inputs/"
                        + purpose.replace("-", "")
                        + inputs.merge(purpose, 1, Integer::sum)
                        + "/"
                        + path.toAbsolutePath().normalize().getFileName();
        cargo.add(path, place);
        return place;
    }

    private String result(String name, Path local) {
        results.put(name, local);
        return RESULTS + name;
    }

    private void redirectJmhFiles(List<String> options) {
        if (!Jmh.has(options, "-rff")) {
            Jmh.value(options, "-rf")
                    .ifPresent(
                            format ->
                                    options.addAll(
                                            List.of(
                                                    "-rff",
                                                    "jmh-result."
                                                            + format.toLowerCase(Locale.ROOT))));
        }
        for (int i = 0; i < options.size(); i++) {
            String[] parts = options.get(i).split("=", 2);
            if (parts[0].matches("--?(rff|o)") && parts.length == 2) {
                options.set(i, parts[0] + "=" + result("file" + i, Path.of(parts[1])));
            } else if (parts[0].matches("--?(rff|o)") && i + 1 < options.size()) {
                options.set(i + 1, result("file" + i, Path.of(options.get(i + 1))));
            }
        }
    }

    /** The first jar, class path or source file among java's arguments. */
    private void takeProgram(List<String> arguments) throws IOException {
        for (int i = 1; i < arguments.size(); i++) {
            if (CLASS_PATHS.contains(arguments.get(i - 1)) || arguments.get(i).endsWith(".java")) {
                List<String> entries = new ArrayList<>();
                for (String entry : arguments.get(i).split(File.pathSeparator, -1)) {
                    String folder = entry.replaceFirst("/\\*$", "");
                    entries.add(input("program", folder) + entry.substring(folder.length()));
                }
                arguments.set(i, String.join(File.pathSeparator, entries));
                return;
            }
        }
    }
}
