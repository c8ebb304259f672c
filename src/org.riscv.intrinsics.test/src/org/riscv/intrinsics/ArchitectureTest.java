package org.riscv.intrinsics;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

import org.junit.Test;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.graal.plugins.GraalPipeline;
import org.riscv.intrinsics.tools.Rvi;

import java.util.Arrays;
import java.util.stream.Stream;

/** Holds the arrows: asm ← kernel ← hotspot ← {graal, c2} ← tools. */
public class ArchitectureTest {
    private static final String ROOT = "org.riscv.intrinsics.";
    private static final JavaClasses CLASSES =
            new ClassFileImporter()
                    .importUrls(
                            Stream.of(Cpu.class, GraalPipeline.class, Rvi.class)
                                    .map(c -> c.getProtectionDomain().getCodeSource().getLocation())
                                    .toList());

    @Test
    public void eachLayerUsesOnlyThoseBelowIt() {
        mayUse("asm");
        mayUse("kernel", ROOT + "asm..");
        mayUse("hotspot", ROOT + "asm..", ROOT + "kernel..", "jdk.vm.ci..");
        mayUse("c2", ROOT + "asm..", ROOT + "kernel..", ROOT + "hotspot..", "jdk.vm.ci..");
        mayUse(
                "graal",
                ROOT + "asm..",
                ROOT + "kernel..",
                ROOT + "hotspot..",
                "jdk.vm.ci..",
                "jdk.graal..",
                "org.graalvm..");
    }

    @Test
    public void everyClassIsInALayer() {
        String[] layers =
                Stream.of("asm", "kernel", "hotspot", "graal", "c2", "gate", "tools")
                        .map(layer -> ROOT + layer + "..")
                        .toArray(String[]::new);
        classes().should().resideInAnyPackage(layers).check(CLASSES);
    }

    @Test
    public void whatRunsBeforeTheLibrariesOrWithoutThemUsesOnlyTheJdk() {
        mayUse("gate");
        mayUse("tools.setup");
        mayUse("tools.build", ROOT + "tools.setup..");
        mayUse("tools.guest");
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
