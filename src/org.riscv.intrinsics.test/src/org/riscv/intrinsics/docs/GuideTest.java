package org.riscv.intrinsics.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.md5.Md5;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;

/** Follows "Add a new hook" in a copy of the checkout from which MD5 has been taken out. */
public class GuideTest {
    private static final String ALGORITHMS =
            "src/org.riscv.intrinsics/src/org/riscv/intrinsics/algorithm/";
    private static final Path HOME = Installation.home();

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void eachListingIsInTheFilesThatTheGuideNames() throws IOException {
        StringBuilder sources = new StringBuilder();
        for (String file : found("\\]\\(\\.\\./(src/.*?)\\)")) {
            sources.append(Files.readString(HOME.resolve(file)));
        }
        String all = sources.toString().replaceAll("\\s+", " ");
        assertFalse(found("```java\n").isEmpty());
        for (String listing : found("(?s)```java\n(.*?)```")) {
            assertTrue(listing, all.contains(listing.replaceAll("\\s+", " ").strip()));
        }
    }

    @Test
    public void itsFilesAndItsLineAreAllThatItsCommandsNeed() throws IOException {
        Path copy = copyWithoutMd5();
        for (String file : found("\\]\\(\\.\\./(" + ALGORITHMS + "md5/.*?)\\)")) {
            Files.createDirectories(copy.resolve(file).getParent());
            Files.copy(HOME.resolve(file), copy.resolve(file));
        }
        String line = found("(?s)```java\n(.*?)```").getLast();
        replace(copy.resolve(ALGORITHMS + "Catalog.java"), "        };", line + "        };");

        StringBuilder printed = new StringBuilder();
        for (String command : found("(?m)^\\./rvi (.*)$")) {
            if (Matrix.LONG || !command.contains("--mode graal")) {
                printed.append(rvi(copy, command).orThrow().out());
            }
        }
        assertTrue(
                printed.toString(),
                printed.toString().matches("(?s).*md5 +16384 +md5-scalar +yes.*"));
        assertTrue(
                Files.readString(copy.resolve("out/rvi_stubs_riscv.hpp"))
                        .contains("StubRoutines::_md5_implCompressMB = "));
        assertTrue(Files.readString(copy.resolve("docs/intrinsics.md")).contains("### MD5"));

        replace(
                copy.resolve(ALGORITHMS + "md5/Md5.java"),
                found("change `(.*?)`").getFirst(),
                found("` to `(.*?)`").getFirst());
        Outcome slip = rvi(copy, "check md5-scalar");
        assertEquals(slip.toString(), 1, slip.status());
        assertTrue(slip.out(), slip.out().startsWith(found("(?s)```\n(FAIL.*?)```").getFirst()));
    }

    private Path copyWithoutMd5() throws IOException {
        Path copy = folder.getRoot().toPath();
        for (String part : List.of("rvi", "pom.xml", "scripts", "src")) {
            for (Path file :
                    Files.isDirectory(HOME.resolve(part))
                            ? Folders.files(HOME.resolve(part))
                            : List.of(HOME.resolve(part))) {
                String name = HOME.relativize(file).toString();
                if (!name.contains("/target/") && !name.startsWith(ALGORITHMS + "md5/")) {
                    Files.createDirectories(copy.resolve(name).getParent());
                    Files.copy(file, copy.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
        Files.createDirectory(copy.resolve("docs"));
        replace(
                copy.resolve(ALGORITHMS + "Catalog.java"),
                "new " + Md5.class.getName() + "(),",
                "");
        return copy;
    }

    private static Outcome rvi(Path copy, String command) {
        return Command.of(copy.resolve("rvi"), List.of(command.split(" "))).in(copy).capture();
    }

    private static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file);
        assertTrue(file + " lacks " + old, text.contains(old));
        Files.writeString(file, text.replace(old, replacement));
    }

    /** The last group of each match in the guide. */
    private static List<String> found(String regex) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(HOME.resolve("docs/add-a-hook.md")))
                .results()
                .map(match -> match.group(match.groupCount()))
                .toList();
    }
}
