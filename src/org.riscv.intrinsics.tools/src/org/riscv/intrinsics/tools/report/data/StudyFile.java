package org.riscv.intrinsics.tools.report.data;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A study on disk: JSON that names its format and version. */
public final class StudyFile {
    /** The file's name in a study's folder. */
    public static final String NAME = "study.json";

    private static final String FORMAT = "rvi-study";
    private static final int VERSION = 1;
    private static final Pattern FORMAT_FIELD =
            Pattern.compile("\"format\"\\s*:\\s*\"" + FORMAT + "\"");

    private StudyFile() {}

    public static boolean holdsStudy(String text) {
        return FORMAT_FIELD.matcher(text).find();
    }

    public static Study parse(Path file, String text) {
        try {
            return Json.readVersion(VERSION, text, Study.class);
        } catch (RuntimeException e) {
            // Gson reports what a record's constructor refuses as a plain RuntimeException.
            throw new ToolException(file + " is no usable study: " + Excerpt.ofCause(e), e);
        }
    }

    /** Replaces the file in one step, so that an interruption or a power cut leaves it whole. */
    public static void save(Study study, Path file) throws IOException {
        Path partial = Path.of(file + ".partial");
        String text = Json.document(FORMAT, VERSION, study);
        Files.writeString(partial, text, CREATE, TRUNCATE_EXISTING, SYNC);
        Files.move(partial, file, ATOMIC_MOVE);
    }
}
