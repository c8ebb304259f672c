package org.riscv.intrinsics.tools.port;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.export.JdkTree;
import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** What comes before the build. The build itself needs a JDK's source, which the user brings. */
public class PortCommandTest {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private Path write(String name, String text) throws IOException {
        Path file = folder.getRoot().toPath().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Path tree() throws IOException {
        write("jdk/" + JdkTree.NUMBERS, "DEFAULT_VERSION_FEATURE=25\n");
        return folder.getRoot().toPath().resolve("jdk");
    }

    @Test
    public void theCopyChangesOnlyWhereTheTreeDoes() throws IOException {
        Path out = folder.getRoot().toPath().resolve("port");
        write("jdk/same.cpp", "same");
        write("jdk/edited.cpp", "old");
        Path gone = write("jdk/gone.cpp", "gone");
        CrossBuild build = new CrossBuild(new JdkTree(tree()), out, "release");
        build.updateCopy();
        FileTime longAgo = FileTime.fromMillis(1000);
        for (Path file : Folders.files(build.source())) {
            Files.setLastModifiedTime(file, longAgo);
        }
        Files.setLastModifiedTime(write("jdk/edited.cpp", "new"), longAgo);
        Files.delete(gone);
        build.updateCopy();
        assertEquals(longAgo, Files.getLastModifiedTime(build.source().resolve("same.cpp")));
        assertTrue(
                Files.getLastModifiedTime(build.source().resolve("edited.cpp")).compareTo(longAgo)
                        > 0);
        assertFalse(Files.exists(build.source().resolve("gone.cpp")));
    }

    @Test
    public void aFolderWithOtherFilesIsLeftAlone() throws IOException {
        Path mine = write("mine/source/notes.txt", "keep");
        StringWriter err = new StringWriter();
        int status =
                Rvi.commandLine()
                        .setErr(new PrintWriter(err))
                        .execute(
                                "port",
                                "--source",
                                tree().toString(),
                                "--out",
                                mine.getParent().getParent().toString());
        assertEquals(2, status);
        assertTrue(err.toString(), err.toString().contains("holds other files"));
        assertEquals("keep", Files.readString(mine));
    }

    @Test
    public void theTreesTestsAreThoseOfTheStubs() throws IOException {
        String zip = "jdk/test/hotspot/jtreg/compiler/intrinsics/zip/";
        Path wanted = write(zip + "TestAdler32.java", "/* @test */");
        write(zip + "TestCRC32.java", "/* @test */");
        write(zip + "Adler32Library.java", "class Library {}");
        assertEquals(List.of(wanted), TreeTests.of(tree(), new Adler32().intrinsics()));
    }
}
