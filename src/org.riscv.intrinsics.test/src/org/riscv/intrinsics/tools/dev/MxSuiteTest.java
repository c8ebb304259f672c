package org.riscv.intrinsics.tools.dev;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.toCollection;

import org.junit.Test;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.cli.Installation;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Keeps the mx suite in step with the Maven build. It needs no mx. */
public class MxSuiteTest {
    private static final String SUITE = "mx.intrinsics/suite.py";

    @Test
    public void everyLibraryOfMavenIsInTheSuiteAtTheSameVersion() throws IOException {
        String graal = find("<graal.version>(.*?)<", "$1", read("pom.xml")).iterator().next();
        String poms =
                read("pom.xml")
                        + read("src/org.riscv.intrinsics/pom.xml")
                        + read("src/org.riscv.intrinsics.tools/pom.xml")
                        + read("src/org.riscv.intrinsics.test/pom.xml");
        Set<String> maven =
                find(
                        "<dependency><groupId>(.*?)</groupId><artifactId>(.*?)</artifactId>"
                                + "<version>(.*?)<",
                        "$1:$2:$3",
                        poms.replace("${graal.version}", graal));
        Set<String> mx =
                find(
                        "\"groupId\":\"(.*?)\",\"artifactId\":\"(.*?)\",\"version\":\"(.*?)\"",
                        "$1:$2:$3",
                        read(SUITE));
        maven.removeIf(library -> library.startsWith("org.riscv:"));
        assertTrue("mx brings this JUnit itself", maven.remove("junit:junit:4.13.2"));
        maven.removeAll(mx);
        assertEquals("missing from " + SUITE, Set.of(), maven);
        assertFalse(mx.stream().anyMatch(l -> l.startsWith("org.graalvm") && !l.endsWith(graal)));
    }

    @Test
    public void theProjectHasOneVersion() throws IOException {
        assertEquals(
                find("rvi-parent</artifactId><version>(.*?)<", "$1", read("pom.xml")),
                find("\"name\":\"intrinsics\",\"version\":\"(.*?)\"", "$1", read(SUITE)));
    }

    @Test
    public void mxWritesTheSameManifest() throws IOException {
        String manifest = "src/org.riscv.intrinsics/src/META-INF/MANIFEST.MF";
        for (String line : Files.readAllLines(Installation.home().resolve(manifest))) {
            String entry = '"' + line.replace(": ", "\":\"") + '"';
            assertTrue(entry, line.startsWith("Manifest-Version") || read(SUITE).contains(entry));
        }
    }

    @Test
    public void everyBuildOpensTheSamePackages() throws IOException {
        String jdkPackage = "\\b(jdk\\.vm\\.ci\\.[a-z0-9.]+|jdk\\.internal\\.misc)";
        Set<String> compiled = find(jdkPackage, "$1", read("pom.xml"));
        assertEquals(compiled, find(jdkPackage, "$1", read(SUITE)));
        assertEquals(
                compiled, find(jdkPackage, "$1", read("src/org.riscv.intrinsics.test/pom.xml")));
    }

    @Test
    public void mxFindsEveryCommandByTheNameOfItsClass() {
        Rvi.commandLine()
                .getSubcommands()
                .forEach(
                        (name, command) -> {
                            String type = command.getCommand().getClass().getSimpleName();
                            assertEquals(name + "command", type.toLowerCase());
                        });
    }

    private static String read(String file) throws IOException {
        return Files.readString(Installation.home().resolve(file)).replaceAll("\\s+", "");
    }

    private static Set<String> find(String regex, String format, String text) {
        Set<String> found =
                Pattern.compile(regex)
                        .matcher(text)
                        .results()
                        .map(match -> match.group().replaceFirst(regex, format))
                        .collect(toCollection(TreeSet::new));
        assertFalse(regex, found.isEmpty());
        return found;
    }
}
