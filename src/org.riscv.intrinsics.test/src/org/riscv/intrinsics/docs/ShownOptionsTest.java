package org.riscv.intrinsics.docs;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;

import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.OneChecksum;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Starts the riscv64 JVM with every option that the docs show. */
public class ShownOptionsTest {
    /** It has what HotSpot's flags can turn on, and needs no option that would unlock others. */
    private static final Profile CPU = Host.isRiscv64() ? Profile.standard() : Profile.parse("k3");

    private static List<ShownOption> shown;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @BeforeClass
    public static void readTheDocs() throws IOException {
        shown = ShownOption.inDocs(Installation.home());
        assertTrue(shown.stream().anyMatch(option -> option.text().equals("-XX:+UseRVV")));
    }

    @Test
    public void eachOptionStartsAsItIsShown() {
        List<String> ofGraal = Mode.GRAAL.options(CPU, Jdk.USUAL);
        List<ShownOption> options =
                shown.stream()
                        .filter(option -> option.isComplete() && !option.isProperty())
                        .filter(option -> !ofGraal.contains(option.text()))
                        .toList();
        List<String> refused = new ArrayList<>();
        options.stream()
                .collect(groupingBy(ShownOption::unlocks))
                .values()
                .forEach(alike -> refused.addAll(refused(alike)));
        assertEquals(List.of(), refused);
    }

    @Test
    public void anOptionThatIsUnlockedElsewhereIsFoundOut() {
        List<ShownOption> options =
                ShownOption.in("a page", "| `-XX:+UnlockDiagnosticVMOptions` |\n| `-XX:+UseRVV` |");
        assertEquals(1, refused(options.subList(1, 2)).size());
    }

    @Test
    public void eachNameExists() throws IOException {
        String flags =
                start(
                                Mode.C2,
                                List.of(
                                        "-XX:+UnlockDiagnosticVMOptions",
                                        "-XX:+UnlockExperimentalVMOptions",
                                        "-XX:+PrintFlagsFinal"))
                        .orThrow()
                        .out();
        String product = productClasses();
        for (ShownOption option : shown) {
            if (option.text().startsWith("-Drvi.")) {
                assertTrue(option.toString(), product.contains(option.name()));
            } else if (option.text().startsWith("-XX:") && !option.isComplete()) {
                assertTrue(option.toString(), flags.contains(" " + option.name() + " "));
            }
        }
    }

    /** A property that is shown with several values takes them in turn. */
    @Test
    public void kernelsAreInstalledUnderEachProperty() {
        Map<String, List<String>> values =
                shown.stream()
                        .filter(option -> option.isComplete() && option.isProperty())
                        .map(ShownOption::text)
                        .distinct()
                        .collect(groupingBy(text -> text.substring(0, text.indexOf('='))));
        int turns = values.values().stream().mapToInt(List::size).max().orElseThrow();
        for (int turn = 0; turn < turns; turn++) {
            List<String> options = new ArrayList<>();
            for (List<String> texts : values.values()) {
                options.add(texts.get(turn % texts.size()));
            }
            options.addAll(List.of("-Drvi.eager=true", "-Drvi.log=true"));
            options.addAll(Matrix.allOffBut("_updateBytesAdler32", "_aescrypt_encryptBlock"));
            for (Mode mode : Matrix.LONG ? List.of(Mode.STUBS, Mode.GRAAL) : List.of(Mode.STUBS)) {
                String log = start(mode, options).orThrow().err();
                assertTrue(options + "\n" + log, log.contains("rvi: installed"));
                assertFalse(options + "\n" + log, log.contains("declined all"));
            }
        }
    }

    /**
     * Starts options with the same unlocks together, and halves the list if that fails, since some
     * exclude each other. The files of an AOT cache are not there, so its options are only parsed.
     */
    private List<String> refused(List<ShownOption> alike) {
        List<String> options = new ArrayList<>(alike.getFirst().unlocks());
        alike.stream().map(ShownOption::text).distinct().forEach(options::add);
        if (options.stream().anyMatch(option -> option.startsWith("-XX:AOT"))) {
            options.add("-XX:AOTMode=off");
        }
        Outcome outcome = start(Matrix.LONG ? Mode.STUBS : Mode.C2, options);
        if (outcome.succeeded()) {
            return List.of();
        }
        if (alike.size() == 1) {
            return List.of(alike.getFirst() + ": " + outcome);
        }
        List<String> refused = new ArrayList<>(refused(alike.subList(0, alike.size() / 2)));
        refused.addAll(refused(alike.subList(alike.size() / 2, alike.size())));
        return refused;
    }

    private Outcome start(Mode mode, List<String> options) {
        return RiscvJvm.on(CPU, mode)
                .command()
                .with(
                        options,
                        "-cp",
                        Installation.locationOf(OneChecksum.class),
                        OneChecksum.class.getName())
                .in(temporary.getRoot().toPath())
                .timeout(Duration.ofMinutes(10))
                .capture();
    }

    private static String productClasses() throws IOException {
        StringBuilder bytes = new StringBuilder();
        try (FileSystem jar = FileSystems.newFileSystem(Installation.productJar())) {
            for (Path file : Folders.files(jar.getPath("/"))) {
                bytes.append(Files.readString(file, ISO_8859_1));
            }
        }
        return bytes.toString();
    }
}
