package org.riscv.intrinsics.tools.report.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The plumbing between files, text and figures that studies and reports share. */
public final class Text {
    private static final int MAX_MEBIBYTES = 64;
    private static final Pattern DECIMAL =
            Pattern.compile("\\d{1,40}([.,]\\d{1,40})?([eE][-+]?\\d{1,2})?");

    private Text() {}

    /** Reads a user's file or pipe: UTF-8, unless a byte-order mark says UTF-16. */
    public static String read(Path file) {
        try (BOMInputStream stream =
                BOMInputStream.builder()
                        .setInputStream(Files.newInputStream(file))
                        .setByteOrderMarks(
                                ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                        .get()) {
            Charset charset = stream.hasBOM() ? Charset.forName(stream.getBOMCharsetName()) : UTF_8;
            byte[] bytes = stream.readNBytes(MAX_MEBIBYTES << 20);
            if (stream.read() >= 0) {
                throw new ToolException(file + " is over the limit of " + MAX_MEBIBYTES + " MiB");
            }
            return new String(bytes, charset);
        } catch (NoSuchFileException e) {
            throw new ToolException("no such file: " + file, e);
        } catch (IOException e) {
            throw new ToolException("cannot read " + file + ": " + e, e);
        }
    }

    /** Whether this is a number with a decimal point or comma, no sign and no grouping. */
    public static boolean isNumber(String text) {
        return DECIMAL.matcher(text).matches();
    }

    /** The value of what {@link #isNumber} accepts. */
    public static double number(String text) {
        if (!isNumber(text)) {
            throw new IllegalArgumentException("'" + shortened(text) + "' is not a plain number");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    /** The first line of the innermost message. */
    public static String reason(Throwable problem) {
        Throwable cause = problem.getCause();
        if (cause != null) {
            return reason(cause);
        }
        String message = requireNonNullElse(problem.getMessage(), "a field is missing");
        return shortened(message.lines().findFirst().orElse(""));
    }

    public static String shortened(String text) {
        int limit = 200;
        return text.length() <= limit ? text : text.substring(0, limit) + "...";
    }
}
