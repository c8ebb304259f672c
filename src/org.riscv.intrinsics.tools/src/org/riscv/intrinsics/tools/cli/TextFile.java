package org.riscv.intrinsics.tools.cli;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a user's file or pipe. */
public final class TextFile {
    /** What {@link #read} understands, for a message about a file that made no sense. */
    public static final String ENCODINGS = "UTF-8, or UTF-16 with a byte-order mark";

    private static final int MAX_MEBIBYTES = 64;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private TextFile() {}

    /** A byte that is no character, such as a log's ± in Latin-1, becomes U+FFFD. */
    public static String read(Path file) {
        try (var bytes =
                BoundedInputStream.builder().setPath(file).setMaxCount(MAX_BYTES + 1).get()) {
            // XML's rule for encodings suits any text, and this reader asks for no markup.
            String text = IOUtils.toString(XmlStreamReader.builder().setInputStream(bytes).get());
            if (bytes.getCount() > MAX_BYTES) {
                throw new ToolException(file + " is over the limit of " + MAX_MEBIBYTES + " MiB");
            }
            return text;
        } catch (NoSuchFileException e) {
            throw new ToolException("no such file: " + file, e);
        } catch (IOException e) {
            throw new ToolException("cannot read " + file + ": " + e, e);
        }
    }
}
