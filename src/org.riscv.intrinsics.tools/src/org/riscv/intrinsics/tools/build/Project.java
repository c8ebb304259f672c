package org.riscv.intrinsics.tools.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.spi.ToolProvider;

/**
 * One source folder, compiled incrementally. Edited files are compiled alone; if that changes
 * anything that another file could see, or a file is gone, all are compiled afresh.
 */
record Project(Path sources, Path classes, List<String> options) {
    private static final String UPSTREAM = ":upstream";
    private static final String API = ":api";

    /**
     * Brings the classes up to date.
     *
     * @param upstream a fingerprint of all that the sources are compiled against
     * @return such a fingerprint for the projects that depend on this one
     */
    String update(String upstream) throws IOException {
        Properties before = load();
        Properties now = new Properties();
        List<Path> files = Folders.files(sources);
        List<Path> edited = new ArrayList<>();
        for (Path file : files) {
            String name = sources.relativize(file).toString();
            String digest = UUID.nameUUIDFromBytes(Files.readAllBytes(file)).toString();
            now.setProperty(name, digest);
            if (!digest.equals(before.getProperty(name))) {
                edited.add(file);
            }
        }
        now.setProperty(UPSTREAM, upstream);
        now.setProperty(API, before.getProperty(API, ""));
        if (!now.equals(before)) {
            boolean reusable =
                    upstream.equals(before.getProperty(UPSTREAM))
                            && now.keySet().containsAll(before.keySet());
            if (!reusable || !compileAlone(edited, before)) {
                compileAll(files);
                now.setProperty(API, Api.fingerprint(classes));
            }
            save(now);
        }
        String seen = upstream + now.getProperty(API);
        return UUID.nameUUIDFromBytes(seen.getBytes(UTF_8)).toString();
    }

    /** Whether the jar was written after the last compilation. */
    boolean isOlderThan(Path jar) throws IOException {
        return Files.exists(jar)
                && Files.getLastModifiedTime(jar).compareTo(Files.getLastModifiedTime(stateFile()))
                        > 0;
    }

    /** Returns whether the other classes are still valid afterwards. */
    private boolean compileAlone(List<Path> edited, Properties before) throws IOException {
        // Until they compile, these files count as edited, whatever they are changed back to.
        for (Path file : edited) {
            before.setProperty(sources.relativize(file).toString(), "");
        }
        save(before);
        compile(edited);
        return Api.fingerprint(classes).equals(before.getProperty(API));
    }

    private void compileAll(List<Path> files) throws IOException {
        Progress.say("compiling " + classes.getFileName());
        Files.deleteIfExists(stateFile());
        Folders.delete(classes);
        Files.createDirectories(classes);
        compile(files);
    }

    private void compile(List<Path> files) throws IOException {
        List<String> arguments = new ArrayList<>();
        for (Path file : files) {
            if (file.toString().endsWith(".java")) {
                arguments.add(file.toString());
            } else {
                Folders.copy(file, classes.resolve(sources.relativize(file)));
            }
        }
        if (!arguments.isEmpty()) {
            arguments.addAll(options);
            arguments.addAll(List.of("-d", classes.toString()));
            ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
            if (javac.run(System.err, System.err, arguments.toArray(String[]::new)) != 0) {
                throw new ToolException("javac failed on " + classes.getFileName());
            }
        }
    }

    private Path stateFile() {
        return Path.of(classes + ".properties");
    }

    private Properties load() throws IOException {
        Properties state = new Properties();
        if (Files.exists(stateFile()) && Files.isDirectory(classes)) {
            try (InputStream stream = Files.newInputStream(stateFile())) {
                state.load(stream);
            }
        }
        return state;
    }

    private void save(Properties state) throws IOException {
        Path partial = Path.of(stateFile() + ".partial");
        try (OutputStream stream = Files.newOutputStream(partial)) {
            state.store(stream, "Digests of the compiled sources");
        }
        Files.move(partial, stateFile(), ATOMIC_MOVE);
    }
}
