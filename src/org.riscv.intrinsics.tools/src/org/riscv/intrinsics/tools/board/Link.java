package org.riscv.intrinsics.tools.board;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.io.IOUtils;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** One ssh connection, at whose other end {@code board.sh} takes steps. */
final class Link implements AutoCloseable {
    private static final Duration PULSE = Duration.ofSeconds(5);
    private static final Duration FAREWELL = Duration.ofSeconds(45);

    private final Process ssh;
    private final OutputStream steps;
    private final BufferedReader answers;

    /** The board's login shell sees just the word {@code bash}; all else goes to its input. */
    Link(String board) throws IOException {
        ssh =
                Command.of(
                                Apt.program("ssh", "openssh-client"),
                                "-T",
                                "-o",
                                "ServerAliveInterval=15",
                                "--",
                                board,
                                "bash")
                        .showingErrors()
                        .start();
        steps = ssh.getOutputStream();
        // One character for each byte, so that the output passes through as it is.
        answers = ssh.inputReader(ISO_8859_1);
        steps.write(IOUtils.toByteArray(Link.class.getResource("board.sh")));
    }

    synchronized void step(Object... words) throws IOException {
        steps.write((Command.of(words).forShell() + "\0").getBytes(UTF_8));
        steps.flush();
    }

    synchronized void send(String digest, Path file) throws IOException {
        step("receive", digest, Files.size(file));
        Files.copy(file, steps);
    }

    String line() throws IOException {
        // Not readLine, which also ends a line at a carriage return, and takes half of one for
        // whole.
        StringBuilder line = new StringBuilder();
        for (int next = answers.read(); next != '\n'; next = answers.read()) {
            if (next < 0) {
                throw new EOFException("ssh has ended");
            }
            line.append((char) next);
        }
        return line.toString();
    }

    /** From now on, tells the board every few seconds that someone is still waiting. */
    void keepAlive() {
        Thread.ofPlatform()
                .daemon()
                .start(
                        () -> {
                            try {
                                while (!ssh.waitFor(PULSE)) {
                                    step();
                                }
                            } catch (IOException | InterruptedException ignored) {
                                // The reader notices that the connection has ended.
                            }
                        });
    }

    /** The end of its input makes the board stop whatever still runs. */
    @Override
    public void close() {
        IOUtils.closeQuietly(steps);
        ssh.onExit().completeOnTimeout(ssh, FAREWELL.toSeconds(), TimeUnit.SECONDS).join();
        ssh.destroyForcibly();
    }
}
