package org.riscv.intrinsics.tools.lab.debug;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.lab.check.Program;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.ToIntFunction;

/** Runs a case in QEMU, with gdb attached through a socket that only this user can reach. */
public final class Gdb {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Gdb() {}

    /**
     * Gives gdb's exit status.
     *
     * @param wrong the address of the first wrong byte, or 0
     * @param runner starts gdb, and waits for it
     */
    public static int debug(
            Program program, long wrong, List<String> arguments, ToIntFunction<Command> runner)
            throws IOException, InterruptedException {
        Path gdb = Apt.program("gdb-multiarch", "gdb-multiarch");
        try (var scratch = TempFolder.create("debug")) {
            Path socket = scratch.folder().resolve("socket");
            Path script =
                    Files.writeString(
                            scratch.folder().resolve("start.gdb"),
                            script(program, wrong, socket, scratch.folder()));
            Path log = scratch.folder().resolve("output");
            Process qemu = program.in(scratch.folder(), "-g", socket).logTo(log).start();
            CountDownLatch ended = new CountDownLatch(1);
            // Ctrl-C is meant for gdb, so this JVM must outlast it.
            Thread waiter = new Thread(() -> awaitQuietly(ended));
            Runtime.getRuntime().addShutdownHook(waiter);
            try {
                for (long start = System.nanoTime(); !Files.exists(socket); Thread.sleep(10)) {
                    if (!qemu.isAlive() || System.nanoTime() - start > PATIENCE.toNanos()) {
                        throw new ToolException(
                                "QEMU did not wait for gdb: " + Files.readString(log, ISO_8859_1));
                    }
                }
                return runner.applyAsInt(
                        Command.of(gdb, "--quiet", "--command=" + script, arguments));
            } finally {
                qemu.destroyForcibly().waitFor();
                ended.countDown();
            }
        }
    }

    private static void awaitQuietly(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String script(Program program, long wrong, Path socket, Path folder)
            throws IOException {
        List<String> lines =
                new ArrayList<>(
                        List.of(
                                "set confirm off",
                                "set sysroot /",
                                "set can-use-hw-watchpoints 0",
                                "set print frame-arguments none"));
        for (String project :
                Installation.isCheckout()
                        ? List.of("org.riscv.intrinsics", "org.riscv.intrinsics.test")
                        : List.<String>of()) {
            Path sources = Installation.home().resolve("src").resolve(project).resolve("src");
            lines.addAll(
                    Files.isDirectory(sources)
                            ? List.of("directory \"" + sources + "\"")
                            : List.of());
        }
        for (Routine routine : program.routines()) {
            Path symbols = DebugInfo.write(routine, program.cpu().vlenb(), folder);
            lines.add(
                    (routine.equals(program.routines().getFirst())
                                    ? "file \""
                                    : "add-symbol-file \"")
                            + symbols
                            + "\"");
        }
        lines.add("target remote " + socket);
        program.routines().forEach(routine -> lines.add("break *" + DebugInfo.symbolOf(routine)));
        lines.add("continue");
        if (wrong != 0) {
            lines.add("set $wrong = (unsigned char *) 0x" + Long.toHexString(wrong));
            lines.add("echo To stop where the first wrong byte is written: watch *$wrong\\n");
        }
        return String.join("\n", lines) + "\n";
    }
}
