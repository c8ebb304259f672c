package org.riscv.intrinsics.tools.calibrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.lab.cost.Sample;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A published figure, and how to run the same code.
 *
 * @param cpu a profile or an ISA string, for which the code is built and on which it runs
 * @param less a smaller size whose cycles the figure leaves out, or 0
 * @param code what {@code --code} takes; or {@link #JAVA}, and then options for the JVM
 * @param call what {@code --call} takes, or for Java an operation of {@code compare}
 */
record Figure(
        String core,
        String cpu,
        String routine,
        Set<Trait> traits,
        int size,
        int less,
        double published,
        List<String> code,
        String call,
        String source) {
    static final String JAVA = "java";

    private static final List<String> COLUMNS =
            List.of("core", "cpu", "routine", "size", "published", "code", "call");

    /** A word of the column {@code traits}. */
    enum Trait {
        /** It is assembly or intrinsics, and so much the same whoever builds it. */
        WRITTEN,
        /** Its source is in doubt, so it counts towards no error. */
        WEAK,
        /** The figure is of a call, and not of a byte. */
        CALL,
        /** Its library is that of Debian testing. */
        TESTING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Those that Debian's packages reproduce. */
    static List<Figure> builtIn() throws IOException {
        try (InputStream table =
                requireNonNull(Figure.class.getResourceAsStream("published.csv"))) {
            return parse(new String(table.readAllBytes(), UTF_8), Path.of("/published.csv"));
        }
    }

    /** A user's own table, whose files are named from its folder. */
    static List<Figure> read(Path file) {
        return parse(TextFile.read(file), file.toAbsolutePath());
    }

    private static List<Figure> parse(String text, Path file) {
        CSVFormat format =
                CSVFormat.DEFAULT
                        .builder()
                        .setHeader()
                        .setCommentMarker('#')
                        .setTrim(true)
                        .setIgnoreHeaderCase(true)
                        .get();
        List<Figure> figures = new ArrayList<>();
        try (CSVParser table = CSVParser.parse(text, format)) {
            if (!COLUMNS.stream().allMatch(table.getHeaderMap()::containsKey)) {
                throw new ToolException(file + " needs the columns " + String.join(",", COLUMNS));
            }
            table.forEach(row -> figures.add(of(row, file)));
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            throw new ToolException(file + " is no table of figures: " + Excerpt.ofCause(e), e);
        }
        return figures;
    }

    private static Figure of(CSVRecord row, Path file) {
        try {
            List<Trait> traits =
                    Names.pickAll(
                            "trait",
                            words(row, "traits"),
                            List.of(Trait.values()),
                            Trait::toString);
            Figure figure =
                    new Figure(
                            SimulatedCore.named(row.get("core")).name(),
                            row.get("cpu"),
                            row.get("routine"),
                            Set.copyOf(traits),
                            Integer.parseInt(row.get("size")),
                            words(row, "less").isEmpty() ? 0 : Integer.parseInt(row.get("less")),
                            Double.parseDouble(row.get("published")),
                            words(row, "code").stream().map(part -> beside(file, part)).toList(),
                            row.get("call"),
                            String.join(" ", words(row, "source")));
            figure.requireSense();
            return figure;
        } catch (ToolException | IllegalArgumentException e) {
            throw new ToolException(
                    "%s, row %d: %s".formatted(file, row.getRecordNumber(), Excerpt.ofCause(e)), e);
        }
    }

    private void requireSense() {
        if (less < 0 || size <= less || size > Sample.MAX_SIZE) {
            throw new ToolException("its size must be above less, and at most " + Sample.MAX_SIZE);
        }
        if (!(published > 0 && Double.isFinite(published)) || code.isEmpty()) {
            throw new ToolException("it needs code, and a figure above 0");
        }
        profile();
        if (isJava()) {
            Plan.operationsNamed(call);
        } else {
            Tracing.parse(call);
        }
    }

    private static List<String> words(CSVRecord row, String column) {
        return List.of(StringUtils.split(row.isSet(column) ? row.get(column) : ""));
    }

    private static String beside(Path table, String part) {
        Path file = table.resolveSibling(part);
        return Files.isRegularFile(file) ? file.toString() : part;
    }

    Profile profile() {
        return Profile.parse(cpu).withCore(SimulatedCore.named(core));
    }

    Debian debian() {
        return traits.contains(Trait.TESTING) ? Debian.TESTING : Debian.STABLE;
    }

    boolean isJava() {
        return code.getFirst().equals(JAVA);
    }

    List<Integer> sizes() {
        return less == 0 ? List.of(size) : List.of(size, less);
    }

    /** In the published unit, from the cycles of a call at each of its sizes. */
    double scale(List<Double> cycles) {
        double net = cycles.getFirst() - (less == 0 ? 0 : cycles.getLast());
        return traits.contains(Trait.CALL) ? net : net / (size - less);
    }
}
