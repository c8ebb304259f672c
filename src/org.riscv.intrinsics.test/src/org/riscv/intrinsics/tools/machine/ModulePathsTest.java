package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertEquals;

import org.junit.Test;

import java.nio.file.Path;
import java.util.List;

/** A program's own module path must not push out mode graal's. */
public class ModulePathsTest {
    private static String joined(String arguments) {
        return String.join(
                " ", ModulePaths.including(Path.of("rvi.jar"), List.of(arguments.split(" "))));
    }

    @Test
    public void eachSpellingGetsTheJar() {
        assertEquals("-cp lib -p mods:rvi.jar -m app", joined("-cp lib -p mods -m app"));
        assertEquals("-ea --module-path=a:b:rvi.jar Main", joined("-ea --module-path=a:b Main"));
    }

    @Test
    public void theProgramsOwnArgumentsAreLeftAlone() {
        for (String arguments : List.of("Main -p 80", "-jar app.jar -p 80", "--module=app -p 80")) {
            assertEquals(arguments, joined(arguments));
        }
    }
}
