package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Cache;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

import javax.tools.ToolProvider;

/** The kernel in the tutorial compiles and passes, and the mistake that it suggests is caught. */
public class TutorialTest {
    private static final String CLASS = "org.riscv.intrinsics.algorithm.adler32.Adler32Simple";

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void kernelPasses() throws Exception {
        run(UnaryOperator.identity(), "all").shows(0, "1 passed");
    }

    @Test
    public void mistakeIsReportedAsThePageShows() throws Exception {
        Session session =
                run(source -> source.replace("data, i);", "data, i - 1);"), "u74").shows(1);
        String shown = session.out().replace(Cache.ofUser().root().toString(), "~/.cache/rvi");
        assertTrue(shown, page().contains(shown));
    }

    private Session run(UnaryOperator<String> edit, String cpu) throws Exception {
        String source = page().split("```java\n", 2)[1].split("```", 2)[0];
        Path classes = folder.getRoot().toPath();
        Path file = Files.writeString(classes.resolve("Adler32Simple.java"), edit.apply(source));
        String library = Installation.locationOf(Kernel.class).toString();
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                library,
                                "-d",
                                classes.toString(),
                                file.toString()));
        try (var loader =
                new URLClassLoader(
                        new URL[] {classes.toUri().toURL()}, Kernel.class.getClassLoader())) {
            Kernel kernel = (Kernel) loader.loadClass(CLASS).getConstructor().newInstance();
            return Session.on(List.of(kernel), "check", kernel.name(), "--cpu", cpu);
        }
    }

    private static String page() throws IOException {
        return Files.readString(Installation.home().resolve("docs/write-an-intrinsic.md"));
    }
}
