package org.riscv.intrinsics.tools.board;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.study.StudyFolder;

import picocli.CommandLine.ParseResult;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Base64;
import java.util.List;
import java.util.UUID;

/**
 * Runs one command on a board, over one connection, and takes its output and files as they come.
 */
record Visit(String board, ParseResult command) {
    private static final String STUDY_FILE = Errand.STUDY + "/" + StudyFile.NAME;
    private static final String STUDY = Errand.RESULTS + STUDY_FILE;
    private static final String SENT_STUDY = ".rvi/" + StudyFile.NAME;

    Visit {
        if (board.isBlank() || board.startsWith("-")) {
            throw new ToolException(
                    "--board takes what ssh does: user@host, or a name from its configuration");
        }
        if ("".equals(command.matchedOptionValue("--jar", (Object) null))) {
            throw new ToolException("with --board, --jar needs a file");
        }
    }

    int run() throws IOException {
        String name = command.commandSpec().name();
        boolean isStudy = name.equals("ablate");
        try (TempFolder scratch = TempFolder.create("board");
                StudyFolder folder = isStudy ? new StudyFolder(Errand.folderOf(command)) : null) {
            Cargo cargo = new Cargo();
            Errand errand = new Errand(command, cargo);
            boolean runsOurs =
                    isStudy
                            ? command.matchedPositionalValue(0, "").matches("(?i)jmh|server")
                            : name.equals("bench");
            cargo.addTools(scratch.folder(), runsOurs && !command.hasMatchedOption("--jar"));
            boolean resumes = isStudy && Files.exists(errand.localPath(STUDY_FILE));
            if (resumes) {
                cargo.add(errand.localPath(STUDY_FILE), SENT_STUDY);
            }
            List<String> place =
                    folder == null
                            ? List.of(UUID.randomUUID().toString())
                            : List.of(folder.id(), "lasting");
            int status = visit(place, cargo, resumes, errand);
            if (isStudy && Files.exists(errand.localPath(STUDY_FILE))) {
                Progress.say("the study has come back to " + Errand.folderOf(command));
            }
            return status;
        }
    }

    private int visit(List<String> place, Cargo cargo, boolean resumes, Errand errand) {
        String failure = "ssh got no shell on " + board;
        try (Link link = new Link(board)) {
            link.step("enter", place);
            for (String line = link.line(); !line.equals("rvi-ready"); line = link.line()) {
                if (!line.isEmpty()) {
                    Progress.say(board + " says: " + Excerpt.of(line));
                }
            }
            failure =
                    "the connection to "
                            + board
                            + " ended early; the same command "
                            + (place.size() > 1 ? "resumes the study" : "starts again");
            cargo.deliver(link);
            if (resumes) {
                link.step("resume", SENT_STUDY, STUDY);
            }
            link.step("run", STUDY, errand.words());
            link.keepAlive();
            int status = relay(link, errand);
            link.step("leave");
            return status;
        } catch (FileSystemException e) {
            throw new ToolException("cannot use " + e.getFile() + ": " + e, e);
        } catch (IOException e) {
            // ssh has told the cause on standard error.
            throw new ToolException(failure, e);
        }
    }

    /**
     * A line's first letter says what it is: output, a part of a line of it, a file, the status.
     */
    private static int relay(Link link, Errand errand) throws IOException {
        while (true) {
            String line = link.line();
            String rest = StringUtils.substring(line, 1);
            switch (StringUtils.left(line, 1)) {
                case "o" -> System.out.writeBytes((rest + "\n").getBytes(ISO_8859_1));
                case "p" -> System.out.writeBytes(rest.getBytes(ISO_8859_1));
                case "f" ->
                        receive(
                                link,
                                errand.localPath(
                                        new String(Base64.getDecoder().decode(rest), UTF_8)));
                case "x" -> {
                    return Integer.parseInt(rest);
                }
                default ->
                        throw new ToolException(
                                "the board sent what rvi can't read: " + Excerpt.of(line));
            }
            System.out.flush();
        }
    }

    /** A file that is cut off does not replace the one before. */
    private static void receive(Link link, Path file) throws IOException {
        Path partial = Path.of(file.toAbsolutePath() + ".partial");
        Files.createDirectories(partial.resolveSibling(""));
        try {
            try (OutputStream out = Files.newOutputStream(partial)) {
                for (String line = link.line(); !line.equals("."); line = link.line()) {
                    out.write(Base64.getDecoder().decode(line));
                }
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
