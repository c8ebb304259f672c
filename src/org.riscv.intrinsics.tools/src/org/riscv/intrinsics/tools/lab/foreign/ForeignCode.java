package org.riscv.intrinsics.tools.lab.foreign;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.guest.Functions;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Other people's code, ready for a riscv64 process to load. It holds a folder until it is closed.
 */
public final class ForeignCode implements AutoCloseable {
    /** What names the JDK's own stubs. */
    public static final String HOTSPOT = "hotspot";

    private static final Pattern SOURCE = Pattern.compile(".*\\.[Ssco]");
    private static final Pattern LIBRARY = Pattern.compile("[\\w+-]+\\.so(\\.\\d+)*");
    private static final Pattern CRASH =
            Pattern.compile("(?s)(SIG[A-Z]+).*?Problematic frame:\\s+# \\w +([^\\n]*)");
    private static final Duration LIMIT = Duration.ofMinutes(10);

    private final TempFolder scratch = TempFolder.create("foreign");
    private final Profile profile;
    private final Debian debian;
    private final List<String> libraries = new ArrayList<>();
    private boolean hasStubs;

    private ForeignCode(Profile profile, Debian debian) throws IOException {
        this.profile = profile;
        this.debian = debian;
    }

    /**
     * Takes files, names of Debian's libraries, or {@link #HOTSPOT}. Sources are linked together.
     */
    public static ForeignCode of(List<String> parts, Profile profile, Debian debian)
            throws IOException {
        ForeignCode code = new ForeignCode(profile, debian);
        try {
            code.add(parts);
            return code;
        } catch (RuntimeException e) {
            code.close();
            throw e;
        }
    }

    private void add(List<String> parts) {
        List<Path> sources = new ArrayList<>();
        for (String part : parts) {
            Path file = Path.of(part).toAbsolutePath();
            if (part.equals(HOTSPOT)) {
                hasStubs = true;
            } else if (Files.isRegularFile(file) && SOURCE.matcher(part).matches()) {
                sources.add(file);
            } else if (Files.isRegularFile(file)) {
                libraries.add(file.toString());
            } else if (LIBRARY.matcher(part).matches()) {
                libraries.add(part);
            } else {
                throw new ToolException("no such file: " + part);
            }
        }
        if (!sources.isEmpty()) {
            libraries.add(build(sources).toString());
        }
    }

    /** Every symbol that a source shares is bound inside the library, as in a program. */
    private Path build(List<Path> sources) {
        Path library = scratch.folder().resolve("code.so");
        Outcome outcome =
                Command.of(
                                Toolchain.clang(),
                                "--target=riscv64-linux-gnu",
                                "-march=" + isa(profile.cpu()))
                        .with(
                                "-O2",
                                "-fPIC",
                                "-mno-relax",
                                "-shared",
                                "-nostdlib",
                                "-Wl,-Bsymbolic")
                        .with("--ld-path=" + Toolchain.linker(), "-o", library, sources)
                        .timeout(LIMIT)
                        .capture();
        if (!outcome.succeeded()) {
            String errors = outcome.err().lines().limit(12).collect(Collectors.joining("\n"));
            throw new ToolException("the code does not build for " + profile + ":\n" + errors);
        }
        return library;
    }

    /** With no VLEN, since a source that is told one may skip its own tests. */
    private static String isa(Cpu cpu) {
        return cpu.withFastMisaligned(false).isa().replaceFirst("_zvl\\d+b", "");
    }

    public Profile profile() {
        return profile;
    }

    /** A JVM that runs a guest program, whose last arguments are the libraries. */
    Command guest(Class<?> main, List<String> symbols, List<String> options, Object... arguments) {
        RiscvJvm jvm =
                RiscvJvm.on(profile, Mode.C2_BEST)
                        .jdk(RiscvJdk.of(debian))
                        .poisoningAgnosticLanes();
        Path crashLog = scratch.folder().resolve("crash.log");
        // HotSpot makes its stubs only if it may run C2. The loader's lazy binding would need tp.
        return jvm.command()
                .with(hasStubs ? stubOptions(symbols) : List.of("-XX:TieredStopAtLevel=1"), options)
                .with(
                        "--enable-native-access=ALL-UNNAMED",
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-Xlog:disable")
                .with("-XX:-CreateCoredumpOnCrash", "-XX:ErrorFile=" + crashLog)
                .with("-cp", Operations.classPath(), main.getName())
                .with(arguments)
                .with(libraries)
                .env("LD_BIND_NOW", 1)
                .timeout(LIMIT);
    }

    private List<String> stubOptions(List<String> names) {
        Map<String, String> fields = new LinkedHashMap<>();
        names.forEach(name -> fields.put(name, ElfSymbols.stubField(name.replaceFirst("^_", ""))));
        List<String> wanted = new ArrayList<>(fields.values());
        wanted.add(Functions.ANCHOR);
        Map<String, ElfSymbols.Symbol> found;
        try {
            found = ElfSymbols.find(debian.jdk().resolve("lib/server/libjvm.so"), wanted);
        } catch (Declined e) {
            throw new ToolException(String.valueOf(e.getMessage()), e);
        }
        long anchor = requireNonNull(found.get(Functions.ANCHOR)).address();
        List<String> options =
                new ArrayList<>(
                        List.of(
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-DelayCompilerStubsGeneration"));
        fields.forEach(
                (name, field) -> {
                    ElfSymbols.Symbol slot = found.get(field);
                    if (slot != null) {
                        options.add(
                                "-D"
                                        + Functions.STUB_PROPERTY
                                        + name
                                        + "="
                                        + (slot.address() - anchor));
                    } else if (libraries.isEmpty() && !name.startsWith("rvi_")) {
                        throw new ToolException("HotSpot has no field StubRoutines::_" + name);
                    }
                });
        return options;
    }

    /** Runs a guest, and says why it failed if it did. */
    static Outcome run(Command guest) {
        Outcome outcome = guest.capture();
        for (String line : outcome.err().lines().toList()) {
            if (line.startsWith(Functions.REFUSAL)) {
                throw new ToolException(line.substring(Functions.REFUSAL.length()));
            }
        }
        Matcher crash = CRASH.matcher(outcome.out());
        if (!outcome.succeeded() && crash.find()) {
            throw new ToolException(
                    "the code crashed with %s at %s. Check the CPU and the arguments: a name other than size is a buffer's address."
                            .formatted(crash.group(1), crash.group(2)));
        }
        return outcome.orThrow();
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
