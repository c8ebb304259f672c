package org.riscv.intrinsics.tools.report.page;

import static org.junit.Assert.assertEquals;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.report.ReleasedFilesTest;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The HTML report as Chromium lays it out. */
public class BrowserTest {
    /** Names what sticks out of the page, or would need a scroll bar, in a frame of each width. */
    private static final String PROBE =
            """
            <pre id="found"></pre>
            <script>
            onload = () => document.querySelectorAll("iframe").forEach(frame => {
              const page = frame.contentDocument, width = page.documentElement.clientWidth;
              const out = [...page.body.querySelectorAll("p, td, th, pre, svg text, svg line, svg circle")].filter(one => {
                const box = one.getBoundingClientRect();
                return box.width > 0 && (box.left < 0 || box.right > width + 0.5);
              });
              const first = page.querySelector("figure").getBoundingClientRect().top < 700;
              found.textContent += `[${frame.width} ${first} ${out.slice(0, 3).map(one => one.tagName + one.textContent)}]`;
            });
            </script>
            """;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void nothingSticksOutOnADeskAPhoneOrPaper() throws IOException {
        String rows =
                """
                Benchmark (dataSize) (keyLength) (transformation) Mode Cnt Score Error Units
                org.example.crypto.AuthenticatedCipherBenchmark.encryptMultiPart 16384 256 ChaCha20-Poly1305/None/NoPadding thrpt 40 %s ops/s
                org.example.crypto.AuthenticatedCipherBenchmark.decrypt 1048576 128 AES/GCM/NoPadding thrpt 40 %s ops/s
                """;
        Path folder = temporary.getRoot().toPath();
        Path off =
                Files.writeString(
                        folder.resolve("off"),
                        rows.formatted("45631600.299 ± 1218.723", "366.941 ± 1556.345"));
        Path on =
                Files.writeString(
                        folder.resolve("on"),
                        rows.formatted("98637200.227 ± 1222.477", "160.314 ± 26.593"));
        Path page = folder.resolve("page.html");
        Rvi.commandLine()
                .execute(
                        "report",
                        "" + off,
                        "" + on,
                        "" + ReleasedFilesTest.folder(),
                        "-o",
                        "" + page);
        String html = Files.readString(page);
        String printed =
                html.replace("@media screen", "@media speech")
                        .replace("@media print", "@media all");
        String frames =
                frame(1280, html)
                        + frame(1024, html)
                        + frame(768, html)
                        + frame(360, html)
                        + frame(700, printed);
        String found = rendered(Files.writeString(folder.resolve("frames.html"), frames + PROBE));
        assertEquals(
                "[1280 true ][1024 true ][768 true ][360 true ][700 true ]",
                StringUtils.substringBetween(found, "<pre id=\"found\">", "</pre>"));
    }

    private static String frame(int width, String html) {
        return "<iframe height=800 width=%d srcdoc=\"%s\"></iframe>"
                .formatted(width, StringEscapeUtils.escapeHtml4(html));
    }

    private String rendered(Path file) throws IOException {

        return Command.of(
                        Apt.program("chromium", "chromium"),
                        "--headless",
                        "--disable-gpu",
                        "--no-first-run",
                        "--hide-scrollbars")
                .with(
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND")
                .with(
                        Host.isRoot() ? List.of("--no-sandbox") : List.of(),
                        "--user-data-dir=" + temporary.newFolder(),
                        "--dump-dom",
                        file.toUri())
                .timeout(Duration.ofMinutes(3))
                .capture()
                .orThrow()
                .out();
    }
}
