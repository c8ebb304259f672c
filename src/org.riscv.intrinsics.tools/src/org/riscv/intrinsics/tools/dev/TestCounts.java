package org.riscv.intrinsics.tools.dev;

import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The totals of a test run. */
record TestCounts(int passed, int failed, int skipped) {
    private static final Pattern SUMMARY =
            Pattern.compile("Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: (\\d+)");

    /** Adds up Surefire's plain reports, of which there is one a class. */
    static TestCounts read(Path reports) throws IOException {
        int run = 0;
        int failed = 0;
        int skipped = 0;
        for (Path report : Folders.files(reports)) {
            if (!report.toString().endsWith(".txt")) {
                continue;
            }
            Matcher counts = SUMMARY.matcher(Files.readString(report));
            if (counts.find()) {
                run += Integer.parseInt(counts.group(1));
                failed += Integer.parseInt(counts.group(2)) + Integer.parseInt(counts.group(3));
                skipped += Integer.parseInt(counts.group(4));
            }
        }
        return new TestCounts(run - failed - skipped, failed, skipped);
    }

    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed, " + skipped + " skipped";
    }
}
