package org.riscv.intrinsics.hotspot;

import org.jspecify.annotations.Nullable;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The file that {@code rvi.code.log} names, which tells the tools where our code lies. */
public final class PerfMap {
    private static final @Nullable String FILE = System.getProperty("rvi.code.log");

    private PerfMap() {}

    public static boolean isWanted() {
        return FILE != null;
    }

    /** A line as in a perf map. */
    public static String line(long start, int bytes, String name) {
        return "0x"
                + Long.toHexString(start)
                + " 0x"
                + Integer.toHexString(bytes)
                + " "
                + name
                + "\n";
    }

    public static synchronized void append(String text) {
        if (FILE != null) {
            try (FileOutputStream out = new FileOutputStream(FILE, true)) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                Log.warn("rvi.code.log can't be written: " + e.getMessage());
            }
        }
    }
}
