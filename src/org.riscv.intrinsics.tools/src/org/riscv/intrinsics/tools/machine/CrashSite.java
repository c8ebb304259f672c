package org.riscv.intrinsics.tools.machine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Origins;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the kernel in which a JVM crashed, by the instructions that its log shows around the pc.
 * That needs no record of addresses, so it serves for a kernel inside Graal's code, and for a log
 * from a board.
 */
public final class CrashSite {
    private static final Pattern INSTRUCTIONS =
            Pattern.compile("Instructions: \\(pc=0x(\\p{XDigit}{1,16})\\)\\n((?:.+\\n)+)");
    private static final Pattern ROW =
            Pattern.compile("0x(\\p{XDigit}{1,16}):((?: +\\p{XDigit}{2,16}\\b)+)");
    private static final Pattern STUB = Pattern.compile("Problematic frame:\\n.*\\brvi (\\S+)");

    /** So many instructions in a row are no accident, unless the log names the kernel anyway. */
    private static final int LEAST_ALIKE = 10;

    private CrashSite() {}

    private record Match(Kernel kernel, Cpu cpu, int index, int alike) {}

    /**
     * The kernel, instruction, line of Java and label, if the crash was in a kernel for one of the
     * CPUs.
     */
    public static Optional<String> in(Path log, List<Kernel> kernels, List<Cpu> cpus)
            throws IOException {
        String text = Files.readString(log, ISO_8859_1).replace("\r\n", "\n");
        Matcher dump = INSTRUCTIONS.matcher(text);
        if (!dump.find()) {
            return Optional.empty();
        }
        Map<Long, Integer> words =
                wordsOf(dump.group(2), Long.parseUnsignedLong(dump.group(1), 16));
        Matcher stub = STUB.matcher(text);
        List<Kernel> named =
                stub.find()
                        ? kernels.stream().filter(one -> one.name().equals(stub.group(1))).toList()
                        : List.of();
        // A stub bears the name of one kernel, and may hold two.
        return best(named, cpus, words, 2)
                .or(() -> best(kernels, cpus, words, LEAST_ALIKE))
                .map(
                        match ->
                                match.kernel
                                        + ": "
                                        + Origins.describe(
                                                match.kernel
                                                        .generate(match.cpu, Map.of(), true)
                                                        .code()
                                                        .link(),
                                                match.index));
    }

    /** By their distance from the pc, in instructions. HotSpot prints bytes, or larger units. */
    private static Map<Long, Integer> wordsOf(String dump, long pc) {
        Map<Long, Integer> words = new HashMap<>();
        for (Matcher row = ROW.matcher(dump); row.find(); ) {
            long offset = Long.parseUnsignedLong(row.group(1), 16) - pc;
            for (String unit : row.group(2).strip().split(" +")) {
                for (int end = unit.length(); end >= 2; end -= 2, offset++) {
                    int shifted =
                            Integer.parseInt(unit.substring(end - 2, end), 16)
                                    << (Byte.SIZE * Math.floorMod(offset, Insn.BYTES));
                    words.merge(Math.floorDiv(offset, Insn.BYTES), shifted, Integer::sum);
                }
            }
        }
        return words;
    }

    private static Optional<Match> best(
            List<Kernel> kernels, List<Cpu> cpus, Map<Long, Integer> words, int least) {
        return kernels.stream()
                .flatMap(
                        kernel ->
                                cpus.stream()
                                        .filter(kernel::runsOn)
                                        .flatMap(cpu -> matches(kernel, cpu, words)))
                .filter(match -> match.alike >= least)
                .max(Comparator.comparingInt(Match::alike));
    }

    private static Stream<Match> matches(Kernel kernel, Cpu cpu, Map<Long, Integer> words) {
        List<Integer> code =
                kernel.generate(cpu).code().link().instructions().stream()
                        .map(Insn::encode)
                        .toList();
        return IntStream.range(0, code.size())
                .filter(index -> code.get(index).equals(words.get(0L)))
                .mapToObj(
                        index ->
                                new Match(
                                        kernel,
                                        cpu,
                                        index,
                                        1
                                                + alike(code, index, words, 1)
                                                + alike(code, index, words, -1)));
    }

    private static int alike(List<Integer> code, int index, Map<Long, Integer> words, int step) {
        int distance = step;
        while (index + distance >= 0
                && index + distance < code.size()
                && code.get(index + distance).equals(words.get((long) distance))) {
            distance += step;
        }
        return Math.abs(distance) - 1;
    }

    /**
     * A line about a crash that a JVM has just had, if it has left its log under this name since a
     * time in milliseconds.
     */
    public static Optional<String> since(long start, Path pattern, Cpu cpu) throws IOException {
        Path absolute = pattern.toAbsolutePath();
        String name = Pattern.quote(absolute.getFileName().toString()).replace("%p", "\\E\\d+\\Q");
        File[] logs =
                Objects.requireNonNull(absolute.getParent())
                        .toFile()
                        .listFiles(
                                file ->
                                        file.getName().matches(name)
                                                && file.isFile()
                                                && file.lastModified() >= start);
        Optional<File> log =
                Stream.ofNullable(logs)
                        .flatMap(Stream::of)
                        .max(Comparator.comparingLong(File::lastModified));
        return log.isEmpty()
                ? Optional.empty()
                : in(log.get().toPath(), Catalog.kernels(), List.of(cpu))
                        .map(site -> "the JVM crashed in " + site);
    }
}
