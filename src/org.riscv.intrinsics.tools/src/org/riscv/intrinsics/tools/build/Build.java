package org.riscv.intrinsics.tools.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * The quick build behind {@code ./rvi}: javac on what changed, into {@code target/rvi}. Maven only
 * fetches the libraries. This package and {@code setup} use nothing but the JDK, because they are
 * compiled before any library is there.
 */
public record Build(Path home, Path out) {
    private static final String PRODUCT = "org.riscv.intrinsics";
    private static final String GATE = "org.riscv.intrinsics.gate";
    private static final String TOOLS = "org.riscv.intrinsics.tools";
    private static final String TESTS = "org.riscv.intrinsics.test";
    private static final List<String> PROJECTS = List.of(PRODUCT, TOOLS, TESTS);

    private static final Pattern JAVAC_OPTION =
            Pattern.compile("<arg>([^<]*)</arg>|<maven\\.compiler\\.(source|target)>(\\d+)<");
    private static final Pattern LIBRARY_SETTINGS =
            Pattern.compile("(?s)<(dependency|properties)>.*?</\\1>");

    public Build(Path home) {
        this(home, home.resolve("target/rvi"));
    }

    /**
     * Compiles the product and the tools into an empty folder, reusing nothing of an earlier build.
     */
    public static Build afresh(Path home, Path folder) throws IOException {
        Build build = new Build(home, folder);
        build.run(List.of(PRODUCT, TOOLS));
        return build;
    }

    public List<Path> productJars() {
        return List.of(out.resolve(Part.AGENT.file), out.resolve(Part.GRAAL.file));
    }

    /** The folders of classes that only the tools load. */
    public List<Path> toolClasses() {
        return List.of(classes(TOOLS), out.resolve(Part.LAB.file));
    }

    /** Takes the checkout's folder, and the word {@code tests} to compile those too. */
    public static void main(String[] args) throws IOException {
        try {
            new Build(Path.of(args[0])).run(args.length > 1 ? PROJECTS : List.of(PRODUCT, TOOLS));
        } catch (ToolException e) {
            System.err.println("rvi: " + e.getMessage());
            System.exit(ToolException.EXIT_STATUS);
        }
    }

    /** Compiles the tests too, under the launcher's lock, and returns their classes' folder. */
    public Path compileTests() {
        Path java = Path.of(System.getProperty("java.home"), "bin/java");
        Command.of("flock", out.resolve("lock"), java, "-XX:TieredStopAtLevel=1")
                .with("-XX:+UseSerialGC", "-cp", out.resolve("builder"))
                .with(Build.class.getName(), home, "tests")
                .capture()
                .orThrow();
        return classes(TESTS);
    }

    /** The options that open JVMCI to the class path, for javac and for java alike. */
    public List<String> moduleOptions() throws IOException {
        return javacOptions().stream().filter(option -> option.startsWith("--add-")).toList();
    }

    private void run(List<String> projects) throws IOException {
        Path libraries = fetchLibraries();
        List<String> classPath = new ArrayList<>();
        Folders.files(libraries).forEach(jar -> classPath.add(jar.toString()));
        String upstream = libraries + " " + javacOptions();
        for (String name : projects) {
            classPath.addFirst(classes(name).toString());
            List<String> options = new ArrayList<>(javacOptions());
            options.addAll(List.of("-g", "-proc:none", "-encoding", "UTF-8", "-cp"));
            options.add(String.join(File.pathSeparator, classPath));
            Project project = new Project(sources(name), classes(name), options);
            upstream = project.update(upstream);
            if (name.equals(PRODUCT)) {
                Path jar = out.resolve(Part.AGENT.file);
                if (!compileGate().isOlderThan(jar) || !project.isOlderThan(jar)) {
                    Part.writeAll(out, libraries, classes(PRODUCT), classes(GATE));
                }
            }
        }
    }

    /** The agent's entry point, which an older JVM must be able to load. */
    private Project compileGate() throws IOException {
        List<String> options = List.of("-g", "--release", "8", "-Xlint:-options");
        Project gate = new Project(sources(GATE), classes(GATE), options);
        gate.update("");
        return gate;
    }

    private Path sources(String project) {
        return home.resolve("src").resolve(project).resolve("src");
    }

    private Path classes(String project) {
        return out.resolve("classes").resolve(project);
    }

    private List<String> javacOptions() throws IOException {
        String pom = Files.readString(home.resolve("pom.xml"));
        return JAVAC_OPTION
                .matcher(pom)
                .results()
                .map(
                        one ->
                                one.group(1) != null
                                        ? one.group(1)
                                        : "--" + one.group(2) + "=" + one.group(3))
                .toList();
    }

    /** Checkouts that declare the same libraries share one folder of them. */
    private Path fetchLibraries() throws IOException {
        StringBuilder poms = new StringBuilder(Files.readString(home.resolve("pom.xml")));
        for (String project : PROJECTS) {
            poms.append(Files.readString(sources(project).resolveSibling("pom.xml")));
        }
        StringBuilder declared = new StringBuilder();
        LIBRARY_SETTINGS.matcher(poms).results().forEach(match -> declared.append(match.group()));
        String name = "libraries-" + UUID.nameUUIDFromBytes(declared.toString().getBytes(UTF_8));
        Path libraries = Cache.ofUser().entry(name, "the Java libraries", this::copyLibraries);
        Path link = out.resolve("lib.partial");
        Files.deleteIfExists(link);
        Files.move(Files.createSymbolicLink(link, libraries), out.resolve("lib"), ATOMIC_MOVE);
        return libraries;
    }

    /** Copies the libraries that the tools need to run, without those of the tests. */
    public void copyRuntimeLibraries(Path folder) {
        copyLibraries(folder, "--projects", "src/" + TOOLS, "--also-make");
    }

    /** Maven resolves one module from another only after a compile phase, even a skipped one. */
    private void copyLibraries(Path folder, String... selection) {
        Toolchain.maven()
                .with(List.of(selection))
                .with("--quiet", "compile", "-Dmaven.main.skip", "-Dmaven.resources.skip")
                .with("dependency:copy-dependencies", "-DexcludeGroupIds=org.riscv")
                .with("-Dmdep.stripVersion", "-DoutputDirectory=" + folder)
                .in(home)
                .capture()
                .orThrow();
    }
}
