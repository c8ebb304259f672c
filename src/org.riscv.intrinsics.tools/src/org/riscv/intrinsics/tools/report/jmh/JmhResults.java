package org.riscv.intrinsics.tools.report.jmh;

import com.google.gson.JsonParseException;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A result file of JMH's, in any of its formats. CSV tells nothing of the JVM, and nor does a table
 * without its log: then the last three are empty.
 *
 * @param launcher the {@code java} that the forks ran on
 */
public record JmhResults(
        List<JmhRow> rows, String jvmVersion, String launcher, List<String> flags) {
    /** Starts the name of the folder in which {@code rvi bench} puts an emulated JVM's launcher. */
    public static final String EMULATED_FOLDER = "rvi-emulated-";

    private static final int MAX_ROWS = 20_000;

    public static JmhResults parse(Path file, String text) {
        JmhResults results;
        try {
            Optional<JmhResults> data = JsonResults.read(text).or(() -> CsvResults.read(text));
            results = data.orElseGet(() -> ConsoleResults.read(text));
        } catch (IllegalArgumentException | JsonParseException | UncheckedIOException e) {
            throw new ToolException(file + ": " + Excerpt.ofCause(e), e);
        }
        if (results.rows.isEmpty()) {
            String forms = "JSON, CSV, SCSV or console text in " + TextFile.ENCODINGS;
            throw new ToolException(file + " holds no study, and no JMH results as " + forms);
        }
        if (results.rows.size() > MAX_ROWS) {
            throw new ToolException(file + " is over the limit of " + MAX_ROWS + " results");
        }
        return results;
    }

    public boolean emulated() {
        return launcher.contains(EMULATED_FOLDER) || launcher.contains("qemu");
    }

    /** The intrinsics that the flags switch off by name. */
    public List<String> disabled() {
        String option = "-XX:DisableIntrinsic=";
        return flags.stream()
                .filter(flag -> flag.startsWith(option))
                .flatMap(flag -> Stream.of(flag.substring(option.length()).split(",")))
                .toList();
    }
}
