package org.riscv.intrinsics.jit;

import static org.junit.Assert.assertEquals;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;

import javax.tools.ToolProvider;

/** Methods from a seeded generator. A failure names the class, and with it the seed. */
@RunWith(LongRun.Runner.class)
public class RandomMethodsTest extends CompilerTestBase {
    private static final int SEEDS = 20;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    static void compareRun(byte[] classFile) throws IllegalAccessException {
        Differential.compare(
                Differential.find(MethodHandles.lookup().defineClass(classFile), "run"));
    }

    @Test
    @LongRun
    public void compiledCodeAgreesWithTheInterpreter() throws IOException {
        Path folder = temporary.getRoot().toPath();
        for (int seed = 0; seed < SEEDS; seed++) {
            String name = "Seed" + seed;
            String source = new RandomProgram(seed).source(name);
            Path file = Files.writeString(folder.resolve(name + ".java"), source);
            assertEquals(
                    source,
                    0,
                    ToolProvider.getSystemJavaCompiler()
                            .run(null, null, null, "-nowarn", file.toString()));
            run("compareRun", (Object) Files.readAllBytes(folder.resolve(name + ".class")));
        }
    }
}
