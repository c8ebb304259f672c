package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.JvmOptions;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Progress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Runs the workload with logging on, for no score, to see what becomes of each intrinsic. */
record ReachProbe(WorkloadRunner runner, JvmOptions jvms) {
    private static final String JIT_LOG = "jit-";
    private static final Pattern KERNEL_LINE =
            Pattern.compile("rvi: (installed|declined) (_\\w+|all) (?:intrinsics: )?(.*)");

    List<Reach> run(String configuration, Mode mode, Collection<String> intrinsics)
            throws IOException, InvalidRunException {
        // Mode graal's code leaves no trace in the log, so the stock JVM shows what ran.
        boolean graal = mode == Mode.GRAAL;
        Path folder = start(graal ? "stock" : configuration, graal ? Mode.C2 : mode, true);
        CompilationLog log = new CompilationLog();
        List<Path> files = new ArrayList<>(Folders.files(folder));
        files.removeIf(file -> !file.getFileName().toString().startsWith(JIT_LOG));
        for (Path file : files) {
            log.read(file);
            Files.delete(file);
        }
        if (files.isEmpty()) {
            throw new InvalidRunException("the JVM wrote no compilation log to " + folder);
        }
        Map<String, MatchResult> kernels = new HashMap<>();
        RunLog.matches(graal ? start(configuration, mode, false) : folder, KERNEL_LINE)
                .forEach(line -> kernels.put(line.group(2), line));
        List<Reach> reach = new ArrayList<>();
        for (String name : intrinsics) {
            Optional<MatchResult> line =
                    Optional.ofNullable(kernels.getOrDefault(name, kernels.get("all")));
            Reach stock = new Reach(configuration, name, log.state(name), "");
            reach.add(stock.reached() ? withKernel(stock, line, graal) : stock);
        }
        return reach;
    }

    private static Reach withKernel(Reach stock, Optional<MatchResult> line, boolean graal) {
        Reach.State state = stock.state();
        boolean declined = line.filter(one -> one.group(1).equals("declined")).isPresent();
        if (graal && (declined || !Group.ours().contains(stock.intrinsic()))) {
            state = Reach.State.NOT_ON;
        } else if (graal) {
            state = line.isPresent() ? Reach.State.USED : Reach.State.COLD;
        }
        String start = declined ? "kernel declined: " : "kernel ";
        String detail = line.map(one -> start + one.group(3)).orElse("");
        return new Reach(stock.configuration(), stock.intrinsic(), state, detail);
    }

    private Path start(String name, Mode mode, boolean logCompilation)
            throws IOException, InvalidRunException {
        Progress.say("finding the intrinsics that the workload reaches, in mode " + mode);
        Path folder = runner.folder(name, WorkloadRunner.PROBE);
        List<String> flags = new ArrayList<>(List.of("-Drvi.log=true"));
        if (logCompilation) {
            flags.addAll(CompilationLog.flags(folder.resolve(JIT_LOG + "%p.xml")));
        }
        Run run = runner.run(jvms.jvm(mode).with(flags), name, WorkloadRunner.PROBE);
        if (run.failure() != null) {
            String cause = "the first run failed, so no study was started: " + run.failure();
            String rest = "All of its output is in " + folder.resolve(RunLog.NAME);
            throw new InvalidRunException(String.join("\n", cause, RunLog.lastLines(folder), rest));
        }
        return folder;
    }
}
