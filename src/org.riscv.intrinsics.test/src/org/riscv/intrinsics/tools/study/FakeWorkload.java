package org.riscv.intrinsics.tools.study;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Makes CRC32 and Adler32 hot, and prints a score that follows from its JVM's flags. Its arguments
 * are a file to which each start adds a line, and then what each start does in turn.
 */
public final class FakeWorkload {
    private FakeWorkload() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String flags = ManagementFactory.getRuntimeMXBean().getInputArguments().toString();
        Path starts = Path.of(arguments[0]);
        Files.writeString(starts, flags + "\n", CREATE, APPEND);
        int number = Files.readAllLines(starts).size();
        String action = number < arguments.length ? arguments[number] : "score";
        if (flags.contains("LogCompilation")) {
            warmUp();
        }
        if (action.equals("crc32c")) {
            for (int i = 0; i < 200; i++) {
                new CRC32C().update(ByteBuffer.allocateDirect(4096));
            }
        }
        if (action.equals("spawn")) {
            String deaf = "trap '' INT TERM; echo; exec sleep 300";
            new ProcessBuilder("sh", "-c", deaf).start().getInputStream().read();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(1)));
        }
        if (action.equals("hang") || action.equals("spawn")) {
            Files.writeString(waiting(starts), "");
            Thread.sleep(Duration.ofMinutes(5));
        }
        if (!action.equals("silent")) {
            System.out.println("warm-up: 1 ops");
            System.out.println(
                    "result: " + ((flags.contains("CRC32") ? 500 : 1000) + number % 3) + " ops");
        }
        System.exit(action.equals("crash") ? 3 : 0);
    }

    /** The file that appears once a start has begun to wait for its end. */
    static Path waiting(Path starts) {
        return Path.of(starts + ".waiting");
    }

    private static void warmUp() {
        byte[] data = new byte[16];
        CRC32 crc = new CRC32();
        Adler32 adler = new Adler32();
        for (int i = 0; i < 30_000; i++) {
            crc.update(data, 0, data.length);
            adler.update(data, 0, data.length);
        }
    }
}
