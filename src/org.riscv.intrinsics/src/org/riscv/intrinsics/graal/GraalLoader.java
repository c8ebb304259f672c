package org.riscv.intrinsics.graal;

import jdk.internal.access.SharedSecrets;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.PrivateLoader;

import java.io.File;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Loads Graal when it is first needed, in a module layer of its own, and with it the jar beside
 * this one, {@code rvi-graal.jar}.
 *
 * <p>The usual way, {@code --upgrade-module-path}, switches class data sharing off, which slows the
 * start of every program. It would also hide the program's own copies of Graal's libraries.
 */
final class GraalLoader {
    private static final String GRAAL = "jdk.graal.compiler";
    private static final String PIPELINE = "org.riscv.intrinsics.graal.plugins.GraalPipeline";

    private GraalLoader() {}

    static Pipeline start(
            HotSpotJVMCIRuntime jvmci, Cpu cpu, Map<String, ElfSymbols.Symbol> symbols)
            throws Declined {
        File plugins =
                new File(PrivateLoader.ownJar().getPath().replaceFirst("(\\.jar)?$", "-graal.jar"));
        if (!plugins.isFile()) {
            throw new Declined(plugins + " is missing");
        }
        ModuleLayer boot = ModuleLayer.boot();
        Configuration modules =
                boot.configuration()
                        .resolve(
                                new GraalModules(List.of(jars())),
                                ModuleFinder.of(),
                                Set.of(GRAAL));
        ModuleLayer.Controller layer =
                ModuleLayer.defineModulesWithOneLoader(
                        modules, List.of(boot), GraalLoader.class.getClassLoader());
        Module graal = layer.layer().findModule(GRAAL).orElseThrow();
        // A program's -ea is not meant for its compiler; -ea:jdk.graal... is.
        graal.getClassLoader().setDefaultAssertionStatus(false);
        // Graal asks the system class loader for the services that describe its options.
        SharedSecrets.getJavaLangAccess()
                .bindToLoader(layer.layer(), ClassLoader.getSystemClassLoader());
        ClassLoader loader = PrivateLoader.of(plugins, graal.getClassLoader(), "");
        for (String name : graal.getPackages()) {
            layer.addExports(graal, name, loader.getUnnamedModule());
        }
        List<Module> own = new ArrayList<>(layer.layer().modules());
        own.add(loader.getUnnamedModule());
        OwnWork.leaveToC1(jvmci, own);
        // Both were opened to this module, which may therefore pass that on.
        Module jvmciModule = jvmci.getClass().getModule();
        for (String name : jvmciModule.getPackages()) {
            jvmciModule.addOpens(name, graal).addOpens(name, loader.getUnnamedModule());
        }
        Object.class
                .getModule()
                .addOpens("jdk.internal.misc", graal)
                .addOpens("jdk.internal.misc", loader.getUnnamedModule());
        try {
            return loader.loadClass(PIPELINE)
                    .asSubclass(Pipeline.class)
                    .getConstructor(HotSpotJVMCIRuntime.class, Cpu.class, Map.class)
                    .newInstance(jvmci, cpu, symbols);
        } catch (ReflectiveOperationException e) {
            throw new Declined("Graal did not start", Objects.requireNonNullElse(e.getCause(), e));
        }
    }

    private static Path[] jars() throws Declined {
        String[] names = System.getProperty("rvi.graal.path", "").split(File.pathSeparator, -1);
        Path[] jars = new Path[names.length];
        for (int i = 0; i < jars.length; i++) {
            jars[i] = Path.of(names[i]);
            if (!Files.isRegularFile(jars[i])) {
                throw new Declined(
                        "-Drvi.graal.path names '" + names[i] + "', which is not a file");
            }
        }
        return jars;
    }
}
