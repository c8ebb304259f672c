package org.riscv.intrinsics.tools.doctor;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import com.google.gson.Gson;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.OneChecksum;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The commands that {@code rvi doctor} prints, run by a shell. */
@RunWith(LongRun.Runner.class)
public class RecipeTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    @LongRun
    public void theAgentStartsOnTheAotCache() {
        String main = OneChecksum.class.getName();
        tool(
                "jar",
                "--create",
                "--file=app.jar",
                "--main-class=" + main,
                "-C",
                Installation.locationOf(OneChecksum.class),
                main.replace('.', '/') + ".class");
        String doctor = Command.of(Installation.launcher(), "doctor", "--mode", "stubs").forShell();
        Outcome printed =
                shell("JAVA_TOOL_OPTIONS='-XX:AOTMode=on -XX:AOTCache=app.aot' " + doctor)
                        .orThrow();
        List<String> commands =
                printed.out().lines().filter(line -> line.endsWith("-jar app.jar")).toList();

        assertEquals(printed.out(), 4, commands.size());
        String making = commands.get(0) + " &&" + commands.get(1);
        assertInstalls(making, commands.get(2));
        assertInstalls(making.replace("--add-modules java.instrument", ""), commands.get(3));
    }

    private void assertInstalls(String making, String running) {
        shell(making).orThrow();
        Outcome outcome =
                shell(
                                "JAVA_TOOL_OPTIONS='-Drvi.eager=true -Drvi.log=true -Drvi.compile='"
                                        + " "
                                        + running)
                        .orThrow();
        assertEquals(OneChecksum.value() + "\n", outcome.out());
        assertTrue(outcome.err(), outcome.err().contains("rvi: installed"));
    }

    @Test
    public void aRuntimeWithoutJavaInstrumentIsLinkedAnew() {
        linkAnew("stubs", "java.base", "java.instrument");
    }

    @Test
    @LongRun
    public void aRuntimeWithTheProgramInItIsLinkedAnewForGraal() throws IOException {
        Files.writeString(folder().resolve("module-info.java"), "module com.example {}");
        tool("javac", "-d", "own", "module-info.java");
        Path linked = linkAnew("graal", "com.example", "java.logging");
        assertTrue(Files.readString(linked.resolve("release")).contains("com.example"));
    }

    private Path linkAnew(String mode, String modules, String missing) {
        Path runtime = folder().resolve("a user's runtime");
        String path = Debian.STABLE.jdk().resolve("jmods") + File.pathSeparator + "own";
        tool("jlink", "--module-path", path, "--add-modules", modules, "--output", runtime);
        Outcome outcome = rvi("doctor", "--jdk", runtime, "--mode", mode, "--json").capture();
        assertEquals(outcome.toString(), 1, outcome.status());
        Diagnosis found = new Gson().fromJson(outcome.out(), Diagnosis.class);
        assertTrue(outcome.out(), found.modes().getFirst().problem().contains("lacks " + missing));
        assertEquals(List.of("jlink"), found.recipes().stream().map(Recipe::name).toList());

        shell("APP_MODULE_PATH=own; " + found.recipes().getFirst().commands().getFirst()).orThrow();
        Path linked = Path.of(runtime + "-rvi");
        RiscvJvm.on(Profile.standard(), Mode.parse(mode))
                .jdk(RiscvJdk.at(linked))
                .run(OneChecksum.class)
                .orThrow();
        if (Matrix.LONG) {
            String text = rvi("doctor", "--jdk", linked, "--mode", mode).capture().orThrow().out();
            assertTrue(text, text.matches("(?s).*_updateBytesAdler32 +installed.*"));
        }
        return linked;
    }

    private Path folder() {
        return temporary.getRoot().toPath();
    }

    private void tool(String name, Object... arguments) {
        shell(Command.of(Host.jdk().resolve("bin").resolve(name)).with(arguments).forShell())
                .orThrow();
    }

    private Outcome shell(String line) {
        return Command.of("sh", "-c", line).in(folder()).timeout(Duration.ofMinutes(10)).capture();
    }
}
