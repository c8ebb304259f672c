package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Progress;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi java}. */
@Command(
        name = "java",
        description = "Run java on riscv64. Its streams and exit status pass through.")
public final class JavaCommand implements Callable<Integer> {
    private static final String ERROR_FILE = "-XX:ErrorFile=";

    @Mixin private final CpuOption cpu = new CpuOption();
    @Mixin private final ModeOptions mode = new ModeOptions();
    @Mixin private final JdkOption jdk = new JdkOption();

    @Parameters(
            paramLabel = "ARGS",
            description = "For java: everything from the first word that is no option of rvi's.")
    private List<String> arguments = List.of();

    @Override
    public Integer call() throws IOException {
        RiscvJvm jvm = mode.apply(jdk.jvm(cpu.profile(), mode.mode()));
        if (jvm.mode() == Mode.GRAAL) {
            List<String> options = arguments.subList(0, ModulePaths.optionCount(arguments));
            jvm.options(LaunchOptions.keepingC2(options).toArray(String[]::new));
            arguments = ModulePaths.including(Installation.productJar(), arguments);
        }
        long start = System.currentTimeMillis();
        int status = jvm.command().with(arguments).passThrough();
        if (status != 0 && jvm.mode().usesKernels()) {
            String log =
                    arguments.stream()
                            .filter(word -> word.startsWith(ERROR_FILE))
                            .map(word -> word.substring(ERROR_FILE.length()))
                            .reduce("hs_err_pid%p.log", (unused, last) -> last);
            CrashSite.since(start, Path.of(log), jvm.profile().cpu()).ifPresent(Progress::say);
        }
        return status;
    }
}
