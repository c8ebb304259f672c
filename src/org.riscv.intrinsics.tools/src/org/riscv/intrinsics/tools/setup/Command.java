package org.riscv.intrinsics.tools.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** A program to run, with no shell between. The process never outlives its limit or this JVM. */
public final class Command {
    private static final Executor OWN_THREAD = task -> Thread.ofPlatform().daemon().start(task);
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final ProcessBuilder builder = new ProcessBuilder();
    private Duration limit = Duration.ofDays(365);
    private byte[] input = {};

    private Command() {}

    /** A command line; see {@link #with} for what a word may be. */
    public static Command of(Object... words) {
        return new Command().with(words);
    }

    /** Appends words. A collection gives a word per element; anything else gives its text. */
    public Command with(Object... words) {
        for (Object word : words) {
            if (word instanceof Collection<?> several) {
                with(several.toArray());
            } else {
                builder.command().add(word.toString());
            }
        }
        return this;
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command env(String name, Object value) {
        builder.environment().put(name, value.toString());
        return this;
    }

    public Command timeout(Duration duration) {
        limit = duration;
        return this;
    }

    /** Sets what {@link #capture} feeds to standard input. */
    public Command input(byte[] bytes) {
        input = bytes.clone();
        return this;
    }

    /** Sends both output streams to a file as they come, so that {@link #capture} gets none. */
    public Command logTo(Path file) {
        builder.redirectErrorStream(true).redirectOutput(file.toFile());
        return this;
    }

    public Command showingErrors() {
        builder.redirectError(ProcessBuilder.Redirect.INHERIT);
        return this;
    }

    public Command discardingOutput() {
        builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
        return this;
    }

    public List<String> words() {
        return List.copyOf(builder.command());
    }

    /** The words as a line for {@code sh}, quoted where they need it. */
    public String forShell() {
        return words().stream().map(Command::quoted).collect(joining(" "));
    }

    private static String quoted(String word) {
        return word.matches("[-+=:,./\\w]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Runs to the end, collecting both output streams. */
    public Outcome capture() {
        return capture(line -> {});
    }

    /** Like {@link #capture()}, and passes on each line of standard error as it arrives. */
    public Outcome capture(Consumer<String> errorLines) {
        Process process = start();
        OWN_THREAD.execute(() -> feed(process));
        var out = CompletableFuture.supplyAsync(() -> drain(process.getInputStream()), OWN_THREAD);
        var err = CompletableFuture.supplyAsync(() -> errors(process, errorLines), OWN_THREAD);
        boolean ended = await(process);
        return new Outcome(program(), process.exitValue(), !ended, out.join(), err.join());
    }

    /** Runs on this process's own standard streams, and returns the exit status. */
    public int passThrough() {
        builder.inheritIO();
        Process process = start();
        await(process);
        return process.exitValue();
    }

    /** Starts the process with pipes for its streams. The caller must end it. */
    public Process start() {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new ToolException("cannot run " + program() + ": " + e.getMessage(), e);
        }
    }

    private String program() {
        return builder.command().getFirst();
    }

    /** Waits for the process, and returns false if it had to be stopped. */
    private boolean await(Process process) {
        Thread stopper = new Thread(() -> stop(process, GRACE));
        try {
            Runtime.getRuntime().addShutdownHook(stopper);
            return process.waitFor(limit);
        } catch (IllegalStateException shuttingDown) {
            throw new ToolException("interrupted while starting " + program(), shuttingDown);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolException("interrupted while waiting for " + program(), e);
        } finally {
            stop(process, Duration.ZERO);
            try {
                Runtime.getRuntime().removeShutdownHook(stopper);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running already.
            }
        }
    }

    /** Ends a process and its children; through handles, which leave its pipes open to be read. */
    private static void stop(Process process, Duration grace) {
        if (!process.isAlive()) {
            return;
        }
        List<ProcessHandle> children = process.descendants().toList();
        process.toHandle().destroy();
        try {
            process.waitFor(grace);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        children.forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    private void feed(Process process) {
        try (OutputStream stream = process.getOutputStream()) {
            stream.write(input);
        } catch (IOException closedEarly) {
            // A program need not read its input; its exit status tells whether it failed.
        }
    }

    private static byte[] drain(InputStream stream) {
        try (stream) {
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String errors(Process process, Consumer<String> listener) {
        StringBuilder text = new StringBuilder();
        try (var reader = process.errorReader(UTF_8)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                listener.accept(line);
                text.append(line).append('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
