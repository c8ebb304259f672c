package org.riscv.intrinsics.tools.doctor;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Commands for a shell on this machine, which get round something that rvi can't mend from inside
 * the JVM.
 */
record Recipe(String name, String why, List<String> commands) {
    /** The variable that a user sets to the path of the program's own modules. */
    private static final String OWN_MODULES = "APP_MODULE_PATH";

    private static final String CACHE = "-XX:AOTCache=app.aot";
    private static final List<String> PROGRAM = List.of("-jar", "app.jar");

    /**
     * Two steps make the cache, since {@code -XX:AOTCacheOutput} starts a second JVM, which an
     * emulated one can't.
     */
    static Recipe aotCache(RiscvJvm jvm, Path home) {
        String why =
                """
                -javaagent adds the module java.instrument, so the JVM refuses an AOT cache made without that.
                To make and use one that it accepts, put your program for app.jar in these commands.\
                """;
        if (!Host.isRiscv64()) {
            why += "\nOn a board, they begin with java in place of all up to --mode c2.";
        }
        List<Object> java = java(jvm, home);
        List<String> making =
                List.of("--add-modules", "java.instrument", "-XX:AOTConfiguration=app.aotconf");
        List<String> agent = Mode.STUBS.options(jvm.profile(), jvm.version());
        String record = Command.of(java, making, "-XX:AOTMode=record", PROGRAM).forShell();
        String create = Command.of(java, making, "-XX:AOTMode=create", CACHE, PROGRAM).forShell();
        String use = Command.of(java, agent, "-XX:AOTMode=on", CACHE, PROGRAM).forShell();
        return new Recipe("aot-cache", why, List.of(record, create, use));
    }

    /** This way of loading the agent adds no module. */
    static Recipe existingAotCache(RiscvJvm jvm, Path home) {
        String agent = "-agentlib:instrument=" + Installation.productJar();
        String why =
                "Or keep a cache that was made without it, if the program is on the class path:";
        Command command = Command.of(java(jvm, home), agent, "-XX:AOTMode=on", CACHE, PROGRAM);
        return new Recipe("existing-aot-cache", why, List.of(command.forShell()));
    }

    private static List<Object> java(RiscvJvm jvm, Path home) {
        if (Host.isRiscv64()) {
            return List.of(home.resolve("bin/java"));
        }
        Path rvi = Installation.launcher();
        return List.of(rvi, "java", "--cpu", jvm.profile(), "--jdk", home, "--mode", Mode.C2);
    }

    /** Links the runtime at {@code home} anew, beside itself. */
    static Recipe jlink(Path home, Collection<String> modules, Collection<String> missing) {
        String added = String.join(", ", missing);
        String why =
                "To link this runtime anew with " + added + ", add your other options of jlink to:";
        Set<String> all = new TreeSet<>(modules);
        all.addAll(missing);
        List<String> path = new ArrayList<>();
        if (!Host.isRiscv64()) {
            path.add(Command.of(Debian.STABLE.jdk().resolve("jmods")).forShell());
        }
        String own =
                all.stream().filter(name -> !name.matches("(java|jdk)\\..*")).collect(joining(" "));
        if (!own.isEmpty()) {
            path.add("\"$" + OWN_MODULES + "\"");
            why = "Set " + OWN_MODULES + " to the module path that has " + own + ".\n" + why;
        }
        String command =
                Command.of(Host.jdk().resolve("bin/jlink"), "--add-modules", String.join(",", all))
                        .with("--output", home + "-rvi")
                        .forShell();
        String modulePath = path.isEmpty() ? "" : " --module-path " + String.join(":", path);
        return new Recipe("jlink", why, List.of(command + modulePath));
    }

    String text() {
        return why + "\n" + String.join("\n", commands).indent(2);
    }
}
