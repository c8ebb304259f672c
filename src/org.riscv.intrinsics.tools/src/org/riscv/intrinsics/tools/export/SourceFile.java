package org.riscv.intrinsics.tools.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.CRC32;

/**
 * An exported file. Its first line holds a checksum of the rest, so that the next export can
 * replace its own output and never someone's edits.
 */
record SourceFile(String name, String text) {
    private static final int FORMAT_VERSION = 1;

    /** Far more than the largest export. */
    private static final long MAX_BYTES = 64 << 20;

    /** Writes nothing unless every file is new, or as an export left it. */
    static void writeAll(List<SourceFile> files, Path folder) throws IOException {
        for (SourceFile file : files) {
            Path path = folder.resolve(file.name);
            if (Files.exists(path) && !isUntouched(path)) {
                String advice = "move it away or choose another --out";
                throw new ToolException(path + " was edited, or is no export; " + advice);
            }
        }
        try {
            Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new ToolException("--out: " + e.getFile() + " is not a folder", e);
        }
        for (SourceFile file : files) {
            Path partial = folder.resolve("." + file.name + ".partial");
            Files.writeString(partial, file.sealed());
            Files.move(partial, folder.resolve(file.name), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static boolean isUntouched(Path path) throws IOException {
        if (!Files.isRegularFile(path) || Files.size(path) > MAX_BYTES) {
            return false;
        }
        return isSealed(Files.readString(path, ISO_8859_1));
    }

    String sealed() {
        return seal(text.getBytes(UTF_8)) + text;
    }

    /** Takes a file's bytes, one to a character. */
    static boolean isSealed(String bytes) {
        String content = bytes.replace("\r\n", "\n");
        String body = content.substring(content.indexOf('\n') + 1);
        return content.equals(seal(body.getBytes(ISO_8859_1)) + body);
    }

    private static String seal(byte[] body) {
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return "/* Written by rvi export: format %d, checksum %08x. */\n"
                .formatted(FORMAT_VERSION, checksum.getValue());
    }
}
