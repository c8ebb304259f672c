package org.riscv.intrinsics.tools;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Bad usage ends with status 2 and a message that names the cause. */
public class UsageTest {
    @Test
    public void noCommandShowsTheCommands() {
        refused("compare");
    }

    @Test
    public void misspeltNamesGetTheNearest() {
        refused("Did you mean: rvi compare", "compre");
        refused("unknown CPU 'p67'; nearest: p670", "flags", "--cpu", "p67");
        refused("unknown mode 'c2best'; nearest: c2-best", "flags", "--mode", "c2best");
        refused("unknown operation 'adler'; nearest: adler32", "compare", "--ops", "adler");
    }

    @Test
    public void malformedIsaStringsAreExplained() {
        refused("starts with rv64", "java", "--cpu", "rv32gc", "-version");
        refused("power of two", "java", "--cpu", "rv64gcv_zvl200b", "-version");
    }

    @Test
    public void aJdkMustBeForRiscv64() {
        refused("cannot read bin/java", "java", "--jdk", "no such folder", "-version");
        if (!Host.isRiscv64()) {
            refused("not a riscv64 program", "java", "--jdk", Host.jdk().toString(), "-version");
        }
    }

    @Test
    public void sizesAndOffsetsHaveLimits() {
        refused("from 16 to 65536", "compare", "--sizes", "15");
        refused("from 16 to 65536", "compare", "--sizes", "64,65537");
        refused("--sizes", "compare", "--sizes", "big");
        refused("from 0 to 4096", "compare", "--offset", "-1");
    }

    @Test
    public void lintNamesAMissingPath() {
        refused("no such file or folder: nowhere", "lint", "nowhere");
    }

    /** Asserts that rvi refuses these arguments with a message that holds the expected words. */
    public static void refused(String expected, String... arguments) {
        StringWriter err = new StringWriter();
        int status = Rvi.commandLine().setErr(new PrintWriter(err, true)).execute(arguments);
        assertEquals(err.toString(), 2, status);
        assertTrue(err.toString(), err.toString().contains(expected));
        assertFalse(err.toString(), err.toString().contains("\tat "));
    }
}
