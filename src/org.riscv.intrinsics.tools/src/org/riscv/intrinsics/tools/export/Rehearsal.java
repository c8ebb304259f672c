package org.riscv.intrinsics.tools.export;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The generated files of a patch, compiled against {@link PrintingHotSpot}. It shows that the
 * folded and scheduled C++ makes just the code that was checked, before any JDK is built from it.
 */
final class Rehearsal {
    private final List<FamilyFile.Emission> emissions;
    private final Path program;

    /** Builds, in a folder, the program that runs the generator of one emission. */
    Rehearsal(List<SourceFile> files, List<FamilyFile.Emission> emissions, Path folder)
            throws IOException {
        this.emissions = emissions;
        String cases =
                emissions.stream()
                        .map(
                                one ->
                                        "case %d: %s GeneratedStubs::generate_%s(&cgen); break;\n"
                                                .formatted(
                                                        emissions.indexOf(one),
                                                        PrintingHotSpot.flagsFor(
                                                                one.variant().madeFor().cpu()),
                                                        one.stub().routine()))
                        .collect(joining());
        List<SourceFile> all =
                Stream.concat(files.stream(), Stream.of(new SourceFile("main.cpp", main(cases))))
                        .toList();
        PrintingHotSpot.writeFor(all.stream().map(SourceFile::text).collect(joining()), folder);
        for (SourceFile file : all) {
            Files.writeString(folder.resolve(file.name()), file.text());
        }
        program = folder.resolve("rehearsal");
        Command.of(
                        Apt.program("g++", "g++"),
                        "-std=c++17",
                        "-O0",
                        "-Werror=misleading-indentation",
                        "-I.",
                        "-o",
                        program)
                .with(
                        all.stream()
                                .map(SourceFile::name)
                                .filter(name -> name.endsWith(".cpp"))
                                .toList())
                .in(folder)
                .capture()
                .orThrow();
    }

    private static String main(String cases) {
        return
"""
#include "%s"
StubCodeGenerator cgen;
int main(int, char** arguments) {
  while (scanf("%%x", &cgen.masm.words[cgen.masm.count]) == 1) cgen.masm.count++;
  switch (atoi(arguments[1])) { %s }
  for (int i = 0; i < cgen.masm.count; i++) printf("%%08x\\n", cgen.masm.words[i]);
}
"""
                .formatted(FamilyFile.HEADER, cases);
    }

    static void require(SourceFile header, List<FamilyFile> families) {
        List<SourceFile> files =
                Stream.concat(Stream.of(header), families.stream().map(FamilyFile::file)).toList();
        try (var scratch = TempFolder.create("rehearsal")) {
            new Rehearsal(
                            files,
                            families.stream().flatMap(one -> one.emissions().stream()).toList(),
                            scratch.folder())
                    .firstDifference()
                    .ifPresent(
                            what -> {
                                throw new ToolException(
                                        "the patch would be wrong, which is a fault of rvi's: "
                                                + what);
                            });
        } catch (IOException e) {
            throw new ToolException("the generated files can't be tried", e);
        }
    }

    static List<String> wordsOf(Code code) {
        return code.link().instructions().stream()
                .map(insn -> "%08x".formatted(insn.encode()))
                .toList();
    }

    /** What its generator emits, and then the given words in the order that it has put them in. */
    List<String> run(FamilyFile.Emission emission, List<String> words) {
        return Command.of(program, Integer.toString(emissions.indexOf(emission)))
                .input(String.join(" ", words).getBytes(US_ASCII))
                .capture()
                .orThrow()
                .out()
                .lines()
                .toList();
    }

    Optional<String> firstDifference() {
        for (FamilyFile.Emission one : emissions) {
            Profile profile = one.variant().madeFor();
            // Its CPU may take a variant that comes before it.
            FamilyFile.Emission taken =
                    emissions.reversed().stream()
                            .filter(
                                    other ->
                                            other.stub().routine().equals(one.stub().routine())
                                                    && other.variant().suits(profile.cpu()))
                            .findFirst()
                            .orElseThrow();
            List<String> expected =
                    Stream.of(
                                    PrintingHotSpot.printed(taken.written()),
                                    wordsOf(taken.scheduled()),
                                    List.of("the end"))
                            .flatMap(List::stream)
                            .toList();
            List<String> found =
                    Stream.concat(run(one, wordsOf(taken.written())).stream(), Stream.of("the end"))
                            .toList();
            int at = Arrays.mismatch(expected.toArray(), found.toArray());
            if (at >= 0) {
                return Optional.of(
                        "%s for %s has %s in place of %s"
                                .formatted(
                                        one.stub().routine(),
                                        profile.name(),
                                        found.get(at),
                                        expected.get(at)));
            }
        }
        return Optional.empty();
    }
}
