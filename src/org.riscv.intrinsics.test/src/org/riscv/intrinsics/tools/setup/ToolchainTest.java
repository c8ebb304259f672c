package org.riscv.intrinsics.tools.setup;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class ToolchainTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void theSysrootHasTheJdkAndTheNativeLibraries() {
        assertTrue(Files.isReadable(Debian.STABLE.jdk().resolve("conf/security/java.security")));
        for (String library : List.of("libcrypto.so.3", "libz.so.1")) {
            Path file = Debian.STABLE.root().resolve("usr/lib/riscv64-linux-gnu").resolve(library);
            assertTrue(file.toString(), Files.isReadable(file));
        }
    }

    @Test
    public void linksSurviveAMoveOfTheSysroot() throws IOException {
        Path root = temporary.newFolder("before").toPath();
        Files.writeString(Files.createDirectory(root.resolve("etc")).resolve("setting"), "inside");
        Files.createSymbolicLink(root.resolve("link"), Path.of("/etc/setting"));
        Files.createSymbolicLink(root.resolve("outward"), Path.of("/etc/other"));
        Debian.makeLinksRelative(root);

        Path moved = Files.move(root, root.resolveSibling("after"));
        assertEquals("inside", Files.readString(moved.resolve("link")));
        assertEquals(Path.of("/etc/other"), Files.readSymbolicLink(moved.resolve("outward")));
    }

    @Test
    public void withoutRootOneCommandInstallsEverything() {
        List<String> message = Apt.needsRoot("mvn", List.of("maven")).lines().toList();
        assertEquals(2, message.size());
        assertTrue(message.get(1).matches("  sudo .*install -y maven llvm-22 .*mmdebstrap .*"));
    }
}
