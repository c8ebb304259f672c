package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** The command line of {@code rvi export}, and what it does to files that are in its way. */
public class ExportCommandTest {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private final StringWriter err = new StringWriter();
    private Path out;

    @Before
    public void nameTheFolder() {
        out = folder.getRoot().toPath().resolve("new folder/out");
    }

    @Test
    public void withNoCpuItTakesTheFirstThatSuits() throws IOException {
        assertEquals(0, export("CRC32-Zvbc --format gas"));
        assertTrue(err.toString(), err.toString().contains("exported for p670"));
        assertTrue(Files.readString(out.resolve("rvi_crc32_zvbc.h")).contains("_VLEN 128"));
    }

    @Test
    public void badUsageNamesItsCauseAndWritesNothing() {
        assertRefused("--format gas", "name some kernels or give --all");
        assertRefused("adler32-v --all --format gas", "not both");
        assertRefused("adler-v --format gas", "nearest: adler32-v");
        assertRefused("adler32-v --format gnu", "unknown format 'gnu'");
        assertRefused("adler32-v --format gas --cpu u74", "does not run on u74; it runs on k230");
        assertFalse(Files.exists(out));
    }

    @Test
    public void aFileInPlaceOfTheFolderIsRefused() throws IOException {
        out = folder.newFile().toPath();
        assertRefused("adler32-v --format gas", "is not a folder");
    }

    @Test
    public void itReplacesItsOwnFilesEvenWithOtherLineEnds() throws IOException {
        assertEquals(0, export("adler32-v --format gas --cpu k1"));
        Path header = out.resolve("rvi_adler32_v.h");
        Files.writeString(header, Files.readString(header).replace("\n", "\r\n"));
        assertEquals(0, export("adler32-v --format gas --cpu k230"));
        assertTrue(Files.readString(header).contains("_VLEN 128"));
    }

    @Test
    public void anEditedFileStopsTheWholeExport() throws IOException {
        assertEquals(0, export("adler32-v --format gas --cpu k1"));
        Path header = out.resolve("rvi_adler32_v.h");
        String edited = Files.readString(header) + "/* mine */\n";
        Files.writeString(header, edited);
        String assembly = Files.readString(out.resolve("rvi_adler32_v.S"));

        assertRefused("adler32-v --format gas --cpu k230", "rvi_adler32_v.h was edited");
        assertEquals(edited, Files.readString(header));
        assertEquals(assembly, Files.readString(out.resolve("rvi_adler32_v.S")));
    }

    private void assertRefused(String words, String cause) {
        assertEquals(words, 2, export(words));
        assertTrue(err.toString(), err.toString().contains(cause));
    }

    private int export(String words) {
        err.getBuffer().setLength(0);
        return Rvi.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(err))
                .execute(
                        ("export\t--out\t" + out + "\t" + words.replace(' ', '\t'))
                                .split("\t", -1));
    }
}
