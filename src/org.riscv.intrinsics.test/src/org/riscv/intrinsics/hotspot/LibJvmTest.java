package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finding libjvm.so and its symbols. */
public class LibJvmTest {
    private static final Path LIBJVM = Debian.STABLE.jdk().resolve("lib/server/libjvm.so");

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void symbolsAreThoseThatLlvmLists() throws Declined {
        List<String> names =
                List.of(
                        "UseAES",
                        "UseAESIntrinsics",
                        "UseAE",
                        "_ZN10BufferBlob6createEPKcj",
                        "malloc");
        Map<String, ElfSymbols.Symbol> expected = new HashMap<>();
        for (String line :
                Command.of(Toolchain.llvm("llvm-nm"), "--defined-only", "--print-size", LIBJVM)
                        .capture()
                        .out()
                        .split("\n")) {
            String[] words = line.split(" ");
            if (words.length == 4 && names.contains(words[3])) {
                expected.put(
                        words[3],
                        new ElfSymbols.Symbol(
                                Long.parseLong(words[0], 16), Integer.parseInt(words[1], 16)));
            }
        }
        assertEquals(3, expected.size());
        assertEquals(expected, ElfSymbols.find(LIBJVM, names));

        // The first and the 65th share a bit, and between them spell UseSHA.
        List<String> many = new ArrayList<>(List.of("UseSxx"));
        many.addAll(Collections.nCopies(63, "none"));
        many.add("xxxxHA");
        many.addAll(names);
        assertEquals(expected, ElfSymbols.find(LIBJVM, many));
    }

    @Test
    public void strippedTruncatedAndForeignFilesAreDeclined() throws IOException {
        Path file = temporary.newFile().toPath();
        Command.of(Toolchain.llvm("llvm-strip"), "-o", file, LIBJVM).capture().orThrow();
        assertDeclined(file, "is stripped");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 5000));
        assertDeclined(file, "can't be read");
        Files.writeString(file, "text ".repeat(20));
        assertDeclined(file, "is not a 64-bit ELF file");
    }

    private static void assertDeclined(Path file, String why) {
        String message =
                assertThrows(Declined.class, () -> ElfSymbols.find(file, List.of("UseAES")))
                        .getMessage();
        assertTrue(message, message.contains(why));
    }

    @Test
    public void theLowestMappingGivesTheBaseAndAReplacedFileIsDeclined() throws Declined {
        String other = "1000-2000 r--p 00000000 08:01 7   /lib/libc.so.6\n";
        String mapping =
                "7f00000000-7f00001000 r-xp 00000000 08:01 9   /opt/my jdk/lib/server/libjvm.so";
        assertEquals(
                new LibJvm(Path.of("/opt/my jdk/lib/server/libjvm.so"), 0x7f00000000L),
                LibJvm.find(other + mapping + "\n" + mapping.replace("7f0", "7f1") + "\n"));
        assertThrows(Declined.class, () -> LibJvm.find(other + mapping + " (deleted)\n"));
    }
}
