package org.riscv.intrinsics.api;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.ConstantInstruction;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A JDK whose GHASH keeps only the two words of its key that its own code needs. */
@RunWith(Parameterized.class)
public class ChangedJdkTest {
    private static final String GHASH = "com/sun/crypto/provider/GHASH.class";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Parameterized.Parameter public Mode mode;

    /** Runs the standards' examples, GCM's among them. */
    public static final class Guest {
        public static void main(String[] args) throws Exception {
            System.out.println(Scenario.KNOWN_ANSWERS.transcript());
        }
    }

    @Parameterized.Parameters(name = "{0}")
    public static List<Mode> modes() {
        return Matrix.LONG ? List.of(Mode.STUBS, Mode.GRAAL) : List.of(Mode.STUBS);
    }

    @Test
    public void theIntrinsicsThatWouldOverrunItAreDeclined() throws Exception {
        Outcome outcome =
                RiscvJvm.on("p670", mode)
                        .eager()
                        .options(
                                "--patch-module=java.base="
                                        + patch(temporary.getRoot().toPath(), GHASH, 18, 2),
                                "-Drvi.compile=",
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-UseCRC32Intrinsics",
                                "-XX:-UseAdler32Intrinsics",
                                "-XX:-UseChaCha20Intrinsics")
                        .run(Guest.class);
        assertEquals(outcome.toString(), Scenario.KNOWN_ANSWERS.transcript() + "\n", outcome.out());
        String why = " this JVM lays GHASH's state out in a way that rvi does not know";
        assertEquals(
                List.of(
                        "rvi: declined _ghash_processBlocks" + why,
                        "rvi: declined _galoisCounterMode_AESCrypt" + why),
                outcome.err().lines().filter(line -> line.startsWith("rvi:")).toList());
        assertTrue(outcome.succeeded());
    }

    /** Writes a class of the JDK's into a folder, with one constant in place of another. */
    public static Path patch(Path folder, String name, int old, int changed) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        try (FileSystem jdk =
                FileSystems.newFileSystem(
                        URI.create("jrt:/"), Map.of("java.home", Debian.STABLE.jdk().toString()))) {
            ClassTransform change =
                    ClassTransform.transformingMethodBodies(
                            (code, element) -> {
                                if (element instanceof ConstantInstruction constant
                                        && constant.constantValue().equals(old)) {
                                    code.loadConstant(changed);
                                } else {
                                    code.with(element);
                                }
                            });
            Files.write(
                    file,
                    ClassFile.of()
                            .transformClass(
                                    ClassFile.of().parse(jdk.getPath("/modules/java.base", name)),
                                    change));
        }
        return folder;
    }
}
