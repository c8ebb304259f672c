package org.riscv.intrinsics.tools.report.jmh;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A result file of JMH's, in any of its formats. CSV tells nothing of the JVM, and nor does a table
 * without its log: then those three are empty.
 *
 * @param launcher the {@code java} that the forks ran on
 * @param notes which rows of the file are not among these
 */
public record JmhResults(
        List<JmhRow> rows,
        String jvmVersion,
        String launcher,
        List<String> flags,
        List<String> notes) {
    /** Starts the name of the folder in which {@code rvi bench} puts an emulated JVM's launcher. */
    public static final String EMULATED_FOLDER = "rvi-emulated-";

    public static JmhResults parse(Path file, String text) {
        return new ResultFile(file, text).whole(false);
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
