package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Intrinsic;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The lines that a user's JVM prints. They go to the process's standard error, not System.err. */
public final class Log {
    public static final String LEFT = "left to HotSpot, ";

    private static final boolean ENABLED = Boolean.getBoolean("rvi.log");
    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);

    private Log() {}

    public static void installed(Intrinsic intrinsic, String kernel) {
        if (ENABLED) {
            print("installed " + intrinsic.hotSpotName() + " " + kernel);
        }
    }

    public static void declined(Intrinsic intrinsic, String why) {
        if (ENABLED) {
            print("declined " + intrinsic.hotSpotName() + " " + why);
        }
    }

    /** For one that is as well off without us, as in {@code left(one, "whose stub is as fast")}. */
    public static void left(Intrinsic intrinsic, String clause) {
        declined(intrinsic, LEFT + clause);
    }

    /** For a fault that the user did not ask for, so it is printed even without {@code rvi.log}. */
    public static void failed(Intrinsic intrinsic, String why) {
        print("declined " + intrinsic.hotSpotName() + " " + why);
    }

    /** Says that no intrinsic at all will be installed, even without {@code rvi.log}. */
    public static void declinedAll(String why) {
        print("declined all intrinsics: " + why);
    }

    /** Says what holds the kernels or the JVM back, even without {@code rvi.log}. */
    public static void warn(String message) {
        print(message);
    }

    /** Says what is wrong with any algorithm's own options, even without {@code rvi.log}. */
    public static void badOptions() {
        for (Algorithm algorithm : Catalog.algorithms()) {
            Optional<String> complaint = algorithm.complaint();
            if (complaint.isPresent()) {
                print(complaint.get());
            }
        }
    }

    private static void print(String message) {
        int end = message.indexOf('\n');
        String line = "rvi: " + (end < 0 ? message : message.substring(0, end)) + "\n";
        try {
            STDERR.write(line.getBytes(StandardCharsets.UTF_8));
        } catch (IOException ignored) {
            // Standard error is closed, and there is nowhere else to say so.
        }
    }
}
