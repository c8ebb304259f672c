package org.riscv.intrinsics.tools.bench;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * A JVM to measure, of any architecture.
 *
 * @param launcher the words up to and including {@code java}
 * @param emulated whether its times are an emulator's
 */
public record Jvm(List<String> launcher, List<String> flags, Mode mode, boolean emulated) {
    static Jvm of(RiscvJvm jvm) {
        List<String> words = jvm.command().words();
        int end = 1;
        while (!words.get(end - 1).endsWith("/bin/java")) {
            end++;
        }
        List<String> flags = words.subList(end, words.size());
        return new Jvm(words.subList(0, end), flags, jvm.mode(), !Host.isRiscv64());
    }

    public Jvm with(List<String> more) {
        return new Jvm(
                launcher, Stream.concat(flags.stream(), more.stream()).toList(), mode, emulated);
    }

    public Command command() {
        return Command.of(launcher, flags);
    }

    /** The launcher with no flags, which starts sooner, for questions about the JVM's build. */
    public Command bare() {
        return Command.of(launcher).timeout(Duration.ofMinutes(5));
    }

    /** What {@code java -version} prints. */
    public String version() {
        return answer("-version")
                .filter(line -> !line.contains("Picked up "))
                .collect(joining("\n"));
    }

    /** A system property, or the empty text. */
    public String property(String name) {
        String start = name + " = ";
        return answer("-XshowSettings:properties", "-version")
                .map(String::strip)
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .findFirst()
                .orElse("");
    }

    private Stream<String> answer(String... options) {
        return bare().with(List.of(options)).capture().orThrow().err().lines();
    }
}
