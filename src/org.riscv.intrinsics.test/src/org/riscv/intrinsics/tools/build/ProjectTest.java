package org.riscv.intrinsics.tools.build;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;

import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** The quick build compiles little, and yet never leaves a stale class. */
public class ProjectTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    private Path sources;
    private Path classes;
    private Project project;
    private String fingerprint;

    @Before
    public void buildOnce() throws IOException {
        sources = temporary.newFolder("my sources").toPath();
        classes = temporary.getRoot().toPath().resolve("classes");
        project = new Project(sources, classes, List.of("-cp", classes.toString()));
        Files.writeString(
                sources.resolve("User.java"),
                "public class User { public static int sum() { return Used.C + Used.f(); } }");
        fingerprint = edit("static final int C = 1; static int f() { return 10; }");
        Files.setLastModifiedTime(classes.resolve("User.class"), LONG_AGO);
    }

    @Test
    public void aNewBodyCompilesOneFile() throws Exception {
        String after =
                edit(
                        "static final int C = 1; static int f() { return g(); }"
                                + " private static int g() { return 20; }");
        assertEquals(21, sum());
        assertEquals(fingerprint, after);
        assertEquals(LONG_AGO, Files.getLastModifiedTime(classes.resolve("User.class")));
    }

    @Test
    public void aNewConstantReachesItsUsers() throws Exception {
        assertNotEquals(fingerprint, edit("static final int C = 2; static int f() { return 10; }"));
        assertEquals(12, sum());
    }

    @Test
    public void aRemovedMethodFailsItsUsersUntilItIsBack() throws Exception {
        assertThrows(ToolException.class, () -> edit("static final int C = 1;"));
        assertThrows(ToolException.class, () -> project.update(""));
        edit("static final int C = 1; static int f() { return 10; }");
        assertEquals(11, sum());
    }

    @Test
    public void aDeletedFileLosesItsClass() throws IOException {
        Files.delete(sources.resolve("User.java"));
        project.update("");
        assertFalse(Files.exists(classes.resolve("User.class")));
    }

    @Test
    public void aChangeUpstreamCompilesEverything() throws IOException {
        project.update("another library");
        assertNotEquals(LONG_AGO, Files.getLastModifiedTime(classes.resolve("User.class")));
    }

    private String edit(String members) throws IOException {
        Files.writeString(sources.resolve("Used.java"), "class Used { " + members + " }");
        return project.update("");
    }

    private Object sum() throws Exception {
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            return loader.loadClass("User").getMethod("sum").invoke(null);
        }
    }
}
