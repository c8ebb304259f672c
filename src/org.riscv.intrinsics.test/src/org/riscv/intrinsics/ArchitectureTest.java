package org.riscv.intrinsics;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import static org.junit.Assert.assertEquals;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.graal.plugins.GraalPipeline;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds the arrows: asm ← cpu ← schedule ← kernel ← binding ← algorithm ← {lab, hotspot ← {graal,
 * c2}} ← tools.
 */
public class ArchitectureTest {
    private static final String ROOT = "org.riscv.intrinsics.";
    private static final JavaClasses CLASSES =
            new ClassFileImporter()
                    .importUrls(
                            Stream.of(Cpu.class, GraalPipeline.class, Reference.class, Rvi.class)
                                    .map(c -> c.getProtectionDomain().getCodeSource().getLocation())
                                    .toList());

    @Test
    public void eachLayerUsesOnlyThoseBelowIt() {
        mayUse("asm");
        mayUse("cpu", ROOT + "asm..");
        mayUse("schedule", ROOT + "asm..", ROOT + "cpu..");
        mayUse("kernel", ROOT + "asm..", ROOT + "cpu..", ROOT + "schedule..");
        mayUse("binding", ROOT + "asm..", ROOT + "kernel..");
        mayUse("lab", described());
        mayUse("hotspot", described("jdk.vm.ci.."));
        mayUse("c2", described(ROOT + "hotspot..", "org.objectweb.asm.."));
        mayUse(
                "graal",
                described(ROOT + "hotspot..", "jdk.vm.ci..", "jdk.graal..", "org.graalvm.."));
    }

    /** What reads descriptions sees the catalog, and no algorithm's folder. */
    private static String[] described(String... more) {
        return Stream.concat(
                        Stream.of("asm..", "cpu..", "kernel..", "binding..", "algorithm")
                                .map(name -> ROOT + name),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    @Test
    public void anAlgorithmKeepsWhatIsForOneWayOutInThatSubfolder() {
        for (String way : List.of("lab", "graal", "c2")) {
            noClasses()
                    .that(
                            resideInAPackage(ROOT + "algorithm..")
                                    .and(not(resideInAPackage("..algorithm.*." + way + ".."))))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(
                            ROOT + way + "..",
                            "..algorithm.*." + way + "..",
                            "jdk." + way + "..",
                            ROOT + "tools..")
                    .check(CLASSES);
        }
    }

    @Test
    public void nothingElseUsesAnAlgorithmsFolder() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "algorithm..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(ROOT + "algorithm.*..")
                .check(CLASSES);
    }

    /** Not even in a string or a comment. The assembler names instructions, such as vaesem. */
    @Test
    public void nothingElseNamesAnAlgorithm() throws IOException {
        Set<String> names = new TreeSet<>(Catalog.switches().values());
        Catalog.algorithms().forEach(algorithm -> names.add(algorithm.toString()));
        Pattern name = Pattern.compile("(?i:(?<![a-z])(" + String.join("|", names) + "))(?![a-z])");
        List<String> found = new ArrayList<>();
        for (String project : List.of("org.riscv.intrinsics", "org.riscv.intrinsics.tools")) {
            for (Path file :
                    Folders.files(Installation.home().resolve("src/" + project + "/src"))) {
                if (file.toString().matches("(?!.*/intrinsics/(asm|algorithm)/).*\\.java")) {
                    name.matcher(Files.readString(file))
                            .results()
                            .forEach(match -> found.add(file.getFileName() + " " + match.group()));
                }
            }
        }
        // Four use the JDK's own code on files, and the last runs a benchmark of SPEC's.
        assertEquals(
                Set.of(
                        "SourceFile.java CRC32",
                        "Part.java CRC32",
                        "Digest.java sha256",
                        "Visit.java Base64",
                        "SpecJvm2008.java aes"),
                Set.copyOf(found));
    }

    @Test
    public void everyClassIsInALayer() {
        String[] layers =
                Stream.of(
                                "asm",
                                "cpu",
                                "schedule",
                                "kernel",
                                "binding",
                                "algorithm",
                                "lab",
                                "hotspot",
                                "graal",
                                "c2",
                                "gate",
                                "tools")
                        .map(layer -> ROOT + layer + "..")
                        .toArray(String[]::new);
        classes().should().resideInAnyPackage(layers).check(CLASSES);
    }

    @Test
    public void whatRunsBeforeTheLibrariesOrWithoutThemUsesOnlyTheJdk() {
        mayUse("gate");
        mayUse("tools.setup");
        mayUse("tools.build", ROOT + "tools.setup..");
        mayUse("tools.guest", ROOT + "lab");
    }

    @Test
    public void toolsLoadNothingOfGraal() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "tools..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jdk.graal..", "jdk.vm.ci..")
                .check(CLASSES);
    }

    @Test
    public void packagesOfTheToolsFormNoCycle() {
        slices().matching(ROOT + "tools.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    private static void mayUse(String layer, String... others) {
        Stream<String> always =
                Stream.of(
                        "",
                        "java..",
                        "javax..",
                        "com.sun.management..",
                        "jdk.internal..",
                        "org.jspecify..",
                        ROOT + layer + "..");
        classes()
                .that()
                .resideInAPackage(ROOT + layer + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        Stream.concat(always, Arrays.stream(others)).toArray(String[]::new))
                .check(CLASSES);
    }
}
