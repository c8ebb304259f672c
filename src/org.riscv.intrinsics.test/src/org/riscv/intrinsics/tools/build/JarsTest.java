package org.riscv.intrinsics.tools.build;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotNull;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What each of the product's jars holds. */
public class JarsTest {
    private static final String ROOT = "org/riscv/intrinsics";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void theBuildUnderTestDividesTheProduct() throws IOException {
        assertDivided(Installation.productJar(), Installation.graalJar());
    }

    @Test
    public void aNewAlgorithmIsDividedByItsPackages() throws IOException {
        Path classes = temporary.newFolder().toPath();
        for (String name : List.of("", "/label", "/c2/boot", "/graal", "/lab", "/graal/lab")) {
            Path folder = Files.createDirectories(classes.resolve(ROOT + "/algorithm/x" + name));
            Files.createFile(folder.resolve("A.class"));
        }
        Path out = temporary.newFolder().toPath();
        Path libraries = temporary.newFolder().toPath();
        Files.createFile(libraries.resolve("asm.jar"));
        Part.writeAll(out, libraries, classes);
        assertEquals(
                Set.of("c2", "algorithm/x", "algorithm/x/label", "algorithm/x/c2/boot"),
                packagesInJar(out.resolve("rvi.jar")));
        assertEquals(Set.of("algorithm/x/graal"), packagesInJar(out.resolve("rvi-graal.jar")));
        assertEquals(
                Set.of("algorithm/x/lab", "algorithm/x/graal/lab"), packages(out.resolve("lab")));
    }

    /** Each package of the sources is in its own jar only, or else just on the class path. */
    public static void assertDivided(Path agentJar, Path graalJar) throws IOException {
        Set<String> agent = new TreeSet<>(Set.of("gate"));
        Set<String> graal = new TreeSet<>();
        for (String name : packages(Installation.home().resolve("src/org.riscv.intrinsics/src"))) {
            List<String> segments = List.of(name.split("/"));
            if (segments.contains("lab")) {
                continue;
            }
            (segments.contains("graal") && segments.size() > 1 ? graal : agent).add(name);
        }
        assertEquals(agent, packagesInJar(agentJar));
        assertEquals(graal, packagesInJar(graalJar));
    }

    @Test
    public void theToolsSeeEveryClassOfTheProduct() throws IOException {
        Path sources = Installation.home().resolve("src/org.riscv.intrinsics/src");
        for (Path file : Folders.files(sources)) {
            String name = sources.relativize(file).toString().replace(".java", ".class");
            if (!name.endsWith("package-info.class")) {
                assertNotNull(name, ClassLoader.getSystemResource(name));
            }
        }
    }

    private static Set<String> packagesInJar(Path jar) throws IOException {
        try (FileSystem files = FileSystems.newFileSystem(jar)) {
            return packages(files.getPath("/"));
        }
    }

    private static Set<String> packages(Path folder) throws IOException {
        Path root = folder.resolve(ROOT);
        Set<String> found = new TreeSet<>();
        for (Path file : Folders.files(root)) {
            if (!file.getFileName().toString().startsWith("package-info.")) {
                found.add(root.relativize(file.getParent()).toString());
            }
        }
        return found;
    }
}
