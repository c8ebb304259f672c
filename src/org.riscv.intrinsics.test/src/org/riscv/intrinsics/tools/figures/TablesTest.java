package org.riscv.intrinsics.tools.figures;

import static org.junit.Assert.assertEquals;

import org.junit.Test;
import org.riscv.intrinsics.tools.cli.Installation;

import java.io.IOException;
import java.nio.file.Files;

/** The page that is written from the descriptions. */
public class TablesTest {
    @Test
    public void itIsCurrent() throws IOException {
        assertEquals(
                "run ./rvi tables",
                TablesCommand.markdown(),
                Files.readString(Installation.home().resolve("docs/intrinsics.md")));
    }
}
