package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks a JVM which names of intrinsics it knows. */
final class KnownNames {
    private static final String NO_INTRINSIC = "_rviNoSuchIntrinsic";
    private static final Pattern REFUSAL =
            Pattern.compile("Unrecognized intrinsic detected in DisableIntrinsic: (\\w+)");

    private KnownNames() {}

    /** The options that switch these intrinsics off. */
    static List<String> disabling(Collection<String> names) {
        String option = "-XX:DisableIntrinsic=" + String.join(",", names);
        return names.isEmpty() ? List.of() : List.of("-XX:+UnlockDiagnosticVMOptions", option);
    }

    static Set<String> among(Collection<String> names, Jvm jvm) throws IOException {
        Set<String> known = new LinkedHashSet<>(names);
        known.add(NO_INTRINSIC);
        // The JVM names one unknown intrinsic at a time.
        while (true) {
            Outcome outcome = jvm.bare().with(disabling(known), "-version").capture();
            Matcher refusal = REFUSAL.matcher(outcome.err() + outcome.out());
            if (!refusal.find() || !known.remove(refusal.group(1))) {
                outcome.orThrow();
                break;
            }
        }
        if (known.contains(NO_INTRINSIC)) {
            String library = library(jvm);
            known.removeIf(name -> !library.contains("\0" + name + "\0"));
        }
        return known;
    }

    /** An older HotSpot accepts any name in silence, but its library holds the real ones. */
    private static String library(Jvm jvm) throws IOException {
        for (Path file : Folders.files(Path.of(jvm.property("java.home"), "lib"))) {
            if (file.endsWith("server/libjvm.so")) {
                return Files.readString(file, ISO_8859_1);
            }
        }
        throw new ToolException("cannot tell which intrinsics this JVM has; is it HotSpot?");
    }
}
