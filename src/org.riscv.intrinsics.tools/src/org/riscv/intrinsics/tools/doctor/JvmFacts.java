package org.riscv.intrinsics.tools.doctor;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CpuChoice;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/** What a riscv64 JVM, and the product's own probe in it, find there. */
final class JvmFacts {
    static final String CPU = "cpu";
    static final String REPORTED_CPU = "reported";
    static final String WARNING = "warning";
    static final String LINUX = "linux";
    static final String JVM = "jvm";
    static final String HOME = "home";
    static final String MODULES = "modules";

    private JvmFacts() {}

    static Properties run(RiscvJvm jvm) throws IOException {
        Path own = Installation.locationOf(Printer.class);
        Command java = jvm.command().timeout(Duration.ofMinutes(5));
        java.with("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
                .with("--enable-native-access=ALL-UNNAMED")
                .with("-cp", own + File.pathSeparator + Installation.productJar())
                .with(Printer.class.getName());
        Properties found = new Properties();
        found.load(new StringReader(java.capture().orThrow().out()));
        return found;
    }

    /** Prints the properties. It needs no module but {@code java.base}. */
    static final class Printer {
        private Printer() {}

        public static void main(String[] args) throws Declined, IOException {
            CpuProbe probe = new CpuProbe();
            CpuChoice choice = choice(probe);
            Set<String> modules = new TreeSet<>();
            for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
                modules.add(module.descriptor().name());
            }
            Properties found = new Properties();
            found.setProperty(CPU, choice.cpu().isa());
            found.setProperty(REPORTED_CPU, probe.board().cpu().isa());
            if (choice.warning() != null) {
                found.setProperty(WARNING, choice.warning());
            }
            found.setProperty(LINUX, probe.board().linux());
            found.setProperty(JVM, System.getProperty("java.vm.name") + " " + Runtime.version());
            found.setProperty(HOME, System.getProperty("java.home"));
            found.setProperty(MODULES, String.join(",", modules));
            found.store(System.out, null);
        }

        /** If the CPU that the user names is refused, each mode says why, and this is the board. */
        private static CpuChoice choice(CpuProbe probe) throws Declined {
            try {
                return probe.choose(UserOptions.current(), System.getProperty(CpuProbe.PROPERTY));
            } catch (Declined refused) {
                return probe.choose(UserOptions.current(), null);
            }
        }
    }
}
