package org.riscv.intrinsics.tools.study;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import org.apache.commons.io.file.PathUtils;
import org.riscv.intrinsics.tools.cli.Digest;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.report.Report;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The folder of a study, locked against a second command. */
public final class StudyFolder implements Closeable {
    static final String LOGS = "logs";

    private static final String LOCK = "study.lock";

    private final Path path;
    private final FileChannel lock;

    public StudyFolder(Path given) throws IOException {
        path = given.toAbsolutePath();
        if (Files.exists(path) && !isOurs()) {
            throw new ToolException(
                    given + " holds other files than a study's; name a new folder with --out");
        }
        lock = FileChannel.open(Files.createDirectories(path).resolve(LOCK), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new ToolException("another rvi is running the study in " + given);
        }
    }

    Path path() {
        return path;
    }

    /** A name that is this folder's alone, and that a new folder at the same path does not get. */
    public String id() throws IOException {
        Path file = path.resolve("study.id");
        if (!Files.exists(file)) {
            Files.writeString(file, UUID.randomUUID().toString());
        }
        return Digest.of(file).substring(0, 16);
    }

    /** The study to resume, if there is one. It must have been set up the same way. */
    Optional<Study> load(Setup setup) {
        if (!Files.exists(file())) {
            return Optional.empty();
        }
        Study study = StudyFile.parse(file(), TextFile.read(file()));
        List<String> differences = study.setup().differencesFrom(setup);
        if (!differences.isEmpty()) {
            throw new ToolException(
                    "%s holds a study that differs in: %s. Name a new folder with --out."
                            .formatted(path, String.join(", ", differences)));
        }
        return Optional.of(study);
    }

    void save(Study study) throws IOException {
        StudyFile.save(study, file());
    }

    void write(Report report) throws IOException {
        for (Report.Format format : Report.Format.values()) {
            Files.writeString(path.resolve("report." + format.extension()), report.as(format));
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Path file() {
        return path.resolve(StudyFile.NAME);
    }

    private boolean isOurs() throws IOException {
        return Files.exists(file())
                || Files.exists(path.resolve(LOCK))
                || (Files.isDirectory(path) && PathUtils.isEmptyDirectory(path));
    }
}
