package org.riscv.intrinsics.tools.build;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import org.riscv.intrinsics.tools.setup.Folders;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Where a file of the product goes. Its pom.xml and mx_intrinsics.py divide them likewise. */
enum Part {
    /** A folder with nothing else in it, so that on a class path it can't hide the agent's jar. */
    LAB("lab", ".*/lab/.*"),
    GRAAL("rvi-graal.jar", ".*/(graal/(plugins|backend)|algorithm/[^/]+/graal)/.*"),
    AGENT("rvi.jar", ".*");

    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    final String file;
    private final Pattern names;

    Part(String file, String names) {
        this.file = file;
        this.names = Pattern.compile(names);
    }

    /** Divides the folders' files among the parts, and writes those into {@code out}. */
    static void writeAll(Path out, Path libraries, Path... folders) throws IOException {
        Map<String, Path> rest = new TreeMap<>();
        rest.put("org/riscv/intrinsics/c2/asm.jar", libraries.resolve("asm.jar"));
        for (Path folder : folders) {
            Folders.files(folder).forEach(f -> rest.put(folder.relativize(f).toString(), f));
        }
        for (Part part : values()) {
            Map<String, Path> own = new TreeMap<>(rest);
            own.keySet().removeIf(part.names.asMatchPredicate().negate());
            rest.keySet().removeAll(own.keySet());
            if (part == LAB) {
                copy(own, out.resolve(part.file));
            } else {
                pack(own, out.resolve(part.file));
            }
        }
    }

    private static void copy(Map<String, Path> files, Path folder) throws IOException {
        Folders.delete(folder);
        Files.createDirectories(folder);
        for (Map.Entry<String, Path> file : files.entrySet()) {
            Folders.copy(file.getValue(), folder.resolve(file.getKey()));
        }
    }

    /** Uncompressed, for an emulator's sake. The same files give the same bytes. */
    private static void pack(Map<String, Path> files, Path jar) throws IOException {
        Path partial = Path.of(jar + ".partial");
        try (var zip =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
            zip.setMethod(ZipEntry.STORED);
            for (Map.Entry<String, Path> file : files.entrySet()) {
                byte[] bytes = Files.readAllBytes(file.getValue());
                CRC32 crc = new CRC32();
                crc.update(bytes);
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setSize(bytes.length);
                entry.setCrc(crc.getValue());
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                zip.write(bytes);
            }
        }
        Files.move(partial, jar, ATOMIC_MOVE);
    }
}
