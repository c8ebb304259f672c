package org.riscv.intrinsics.tools.report;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.report.data.StudyFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** A study and its report, as the first release wrote them. */
public class ReleasedFilesTest {
    /** These depend on the method of the intervals, which now pairs the runs. */
    private static final Set<String> JUDGED =
            Set.of("speedRatioLow", "speedRatioHigh", "verdict", "warnings");

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    public static Path folder() {
        return Installation.home().resolve("src/org.riscv.intrinsics.test/stored/study-version-1");
    }

    @Test
    public void theStudyIsSavedAgainWithNothingLost() throws IOException {
        Path stored = folder().resolve(StudyFile.NAME);
        Path again = temporary.newFile().toPath();
        StudyFile.save(StudyFile.parse(stored, Files.readString(stored)), again);
        assertHolds("", json(stored), json(again));
    }

    @Test
    public void itsReportKeepsEveryFieldAndColumn() throws IOException {
        assertHolds("", json(folder().resolve("report.json")), json(report("json")));
        String columns = Files.readAllLines(folder().resolve("report.csv")).getFirst();
        assertTrue(Files.readString(report("csv")).startsWith(columns));
    }

    private Path report(String format) {
        Path file = temporary.getRoot().toPath().resolve("report." + format);
        assertEquals(0, Rvi.commandLine().execute("report", "" + folder(), "-o", "" + file));
        return file;
    }

    private static void assertHolds(String name, JsonElement old, JsonElement now) {
        assertNotNull(name, now);
        if (JUDGED.contains(name)) {
            return;
        }
        if (old instanceof JsonObject fields) {
            fields.asMap()
                    .forEach(
                            (key, value) ->
                                    assertHolds(key, value, now.getAsJsonObject().get(key)));
        } else if (old instanceof JsonArray items) {
            assertEquals(name, items.size(), now.getAsJsonArray().size());
            for (int i = 0; i < items.size(); i++) {
                assertHolds(name, items.get(i), now.getAsJsonArray().get(i));
            }
        } else {
            assertEquals(name, old, now);
        }
    }

    private static JsonElement json(Path file) throws IOException {
        return JsonParser.parseString(Files.readString(file));
    }
}
