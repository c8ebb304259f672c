package org.riscv.intrinsics.tools.setup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JDK for riscv64.
 *
 * @param root where QEMU finds the libraries that it needs
 */
public record RiscvJdk(Path home, Path root) {
    private static final int IN_STABLE = 25;
    private static final Path SYSTEMS = Path.of("/usr/lib/jvm");
    private static final Pattern VERSION =
            Pattern.compile("(?m)^JAVA_VERSION=\"(?:1\\.)?(\\d{1,4})");

    public static RiscvJdk of(Debian debian) {
        return new RiscvJdk(debian.jdk(), debian.root());
    }

    /** Debian's build of a release, which is set up on first use. A board must have its own. */
    public static RiscvJdk of(int version) {
        if (version == IN_STABLE) {
            return of(Debian.STABLE);
        }
        String name = "openjdk-" + version + "-jdk-headless";
        if (Host.isRiscv64()) {
            return installed(version)
                    .orElseThrow(
                            () ->
                                    new ToolException(
                                            "there is no JDK %d in %s; install %s, or give its folder"
                                                    .formatted(version, SYSTEMS, name)));
        }
        Debian debian = version < IN_STABLE ? Debian.STABLE : Debian.TESTING;
        String what = "the riscv64 JDK " + version + " of Debian " + debian;
        Path root =
                Cache.ofUser()
                        .entry(
                                "sysroot-jdk-" + version,
                                what,
                                folder -> debian.unpackRoot(folder, name));
        return new RiscvJdk(root.resolve("usr/lib/jvm/java-" + version + "-openjdk-riscv64"), root);
    }

    private static Optional<RiscvJdk> installed(int version) {
        return Stream.ofNullable(SYSTEMS.toFile().listFiles())
                .flatMap(Stream::of)
                .sorted()
                .map(folder -> at(folder.toPath()))
                .filter(
                        jdk ->
                                Files.exists(jdk.home.resolve("release"))
                                        && jdk.version() == version)
                .findFirst();
    }

    /** The user's own. */
    public static RiscvJdk at(Path home) {
        return new RiscvJdk(home, Debian.STABLE.root());
    }

    /** Its feature number. One that does not say is taken for Debian stable's. */
    public int version() {
        try {
            Matcher found = VERSION.matcher(Files.readString(home.resolve("release"), ISO_8859_1));
            return found.find() ? Integer.parseInt(found.group(1)) : IN_STABLE;
        } catch (IOException e) {
            return IN_STABLE;
        }
    }
}
