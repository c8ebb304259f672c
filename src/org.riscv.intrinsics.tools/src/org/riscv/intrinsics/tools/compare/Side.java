package org.riscv.intrinsics.tools.compare;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workloads;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.guest.Driver;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.machine.CrashSite;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.trace.Stepper;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** One JVM of a comparison: runs the driver in it, and works out what each call cost. */
public final class Side {
    private static final Duration LIMIT_PER_OPERATION = Duration.ofMinutes(10);

    /** The classes of the operations, and not those of the driver's own start and end. */
    private static final String OPERATIONS_RUN =
            "org.riscv.intrinsics.,javax.crypto.,com.sun.crypto.,java.security.,sun.security.,"
                    + "java.math.,java.nio.,java.util.zip.,java.util.Arrays,jdk.internal.misc.,"
                    + "jdk.internal.util.";

    /**
     * There an intrinsic that joins two others starts at 7680 bytes, as few calls of a warm-up do.
     */
    private static final List<String> OLDEST_OPTIONS =
            Catalog.intrinsicsOfAnyJdk().stream()
                    .filter(one -> one.parts().size() > 1)
                    .map(one -> one.binding().method())
                    .map(
                            method ->
                                    "-XX:CompileCommand=CompileThresholdScaling,%s::%s*,0.01"
                                            .formatted(
                                                    method.className(),
                                                    method.name().replaceFirst("0$", "")))
                    .distinct()
                    .toList();

    private static final double COLD_SHARE = 0.05;

    private final RiscvJvm jvm;
    private final Plan plan;
    private final boolean timed;
    private final Results results;
    private final Map<String, Future<Measurement>> measurements = new HashMap<>();
    private String log = "";

    /**
     * One operation at one size.
     *
     * @param code what a traced call ran; for a timed one, all that was compiled
     */
    public record Measurement(Cost cost, Collection<Region> code) {}

    public Side(RiscvJvm jvm, Plan plan, boolean timed, Path folder) throws IOException {
        this.jvm = jvm;
        this.plan = plan;
        this.timed = timed;
        this.results = new Results(Files.createDirectories(folder));
    }

    /** Runs one JVM, and gives its cost for each operation and size. */
    public static BiFunction<Operation, Integer, Cost> alone(RiscvJvm jvm, Plan plan, boolean timed)
            throws IOException {
        try (var scratch = TempFolder.create("survey");
                var modelling = Executors.newSingleThreadExecutor()) {
            Side side = new Side(jvm, plan, timed, scratch.folder()).run(modelling);
            Map<String, Cost> costs = new HashMap<>();
            for (Map.Entry<String, Future<Measurement>> entry : side.measurements.entrySet()) {
                costs.put(entry.getKey(), entry.getValue().get().cost());
            }
            return (operation, size) -> Objects.requireNonNull(costs.get(operation.name() + size));
        } catch (ExecutionException e) {
            throw new ToolException(String.valueOf(e.getCause()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolException("interrupted while modelling", e);
        }
    }

    /** Runs the JVM, and then gives each trace to {@code modelling}. */
    public Side run(ExecutorService modelling) throws IOException {
        if (!timed) {
            Files.write(results.stepper(), Stepper.machineCode());
        }
        Files.writeString(kernels(), "");
        Path crashLog = Path.of(System.getProperty("java.io.tmpdir"), "rvi-hs_err_pid%p.log");
        long start = System.currentTimeMillis();
        Outcome outcome =
                jvm.command()
                        .with(Driver.JVM_OPTIONS, "-XX:ErrorFile=" + crashLog, "-Drvi.log=true")
                        .with("-D" + Workloads.OFFSET_PROPERTY + "=" + plan.offset())
                        .with("-Drvi.code.log=" + kernels(), Operations.driverOptions())
                        .with(jvm.mode() == Mode.GRAAL ? graalOptions() : List.of())
                        .with(jvm.version() == Jdk.OLDEST ? OLDEST_OPTIONS : List.of())
                        .with("-cp", Operations.classPath(), Driver.class.getName())
                        .with(plan.driverArguments())
                        .in(results.folder())
                        .timeout(LIMIT_PER_OPERATION.multipliedBy(plan.operations().size()))
                        .capture(this::showProgress);
        if (!outcome.succeeded()) {
            CrashSite.since(start, crashLog, jvm.profile().cpu()).ifPresent(Progress::say);
        }
        log = outcome.orThrow().err();
        CodeMap code =
                new CodeMap(
                        Files.readString(results.stubs()) + Files.readString(kernels()),
                        Files.readString(results.methods()));
        for (Operation operation : plan.operations()) {
            for (int size : plan.sizesOf(operation)) {
                Future<Measurement> result = modelling.submit(() -> measure(operation, size, code));
                measurements.put(operation.name() + size, result);
            }
        }
        return this;
    }

    /**
     * Graal is slow to compile. The measured call gets hot first, which spares it most of the
     * methods that it inlines there.
     */
    private List<String> graalOptions() {
        return List.of(
                Catalog.intrinsics().stream()
                        .map(one -> one.binding().method().className().replaceAll("\\$.*", ""))
                        .distinct()
                        .collect(
                                Collectors.joining(
                                        ",", "-Drvi.compile=" + OPERATIONS_RUN + ",", "")),
                "-XX:CompileCommand=CompileThresholdScaling,org.riscv.intrinsics.*::measured,0.3");
    }

    private Path kernels() {
        return results.folder().resolve("kernels");
    }

    /** What the JVM wrote to standard error. */
    String log() {
        return log;
    }

    RiscvJvm jvm() {
        return jvm;
    }

    Results results() {
        return results;
    }

    public Measurement measurement(Operation operation, int size)
            throws InterruptedException, ExecutionException {
        return Objects.requireNonNull(measurements.get(operation.name() + size)).get();
    }

    private void showProgress(String line) {
        List<String> names = plan.operations().stream().map(Operation::name).toList();
        for (int i = 0; i < names.size(); i++) {
            if (line.equals(Driver.MEASURED + names.get(i))) {
                String done = (i + 1) + "/" + names.size() + " " + names.get(i);
                Progress.say(jvm.profile() + ", " + jvm.mode() + ": " + done);
            }
        }
    }

    private Measurement measure(Operation operation, int size, CodeMap code) throws IOException {
        if (timed) {
            double nanos = Double.parseDouble(Files.readString(results.nanos(operation, size)));
            return new Measurement(new Cost(null, null, nanos / size), code.regions());
        }
        Path file = results.trace(operation, size);
        Recording recording = Recording.of(Files.readAllBytes(file), code, operation.isLong());
        Files.delete(file);
        if (recording.calls() != operation.callsPerTrace(size)) {
            throw new ToolException(
                    "in mode " + jvm.mode() + " the JVM did not compile " + operation.name());
        }
        double bytes = (double) size * recording.calls();
        Optional<CycleModel> model = jvm.profile().model();
        Double cycles = model.map(cpu -> cpu.cycles(recording.trace()) / bytes).orElse(null);
        Cost cost = new Cost(recording.trace().size() / bytes, cycles, null);
        // The outermost methods of a long call never get hot, and do not matter.
        boolean isWarm =
                operation.isLong() && recording.cold() < COLD_SHARE * recording.trace().size();
        return new Measurement(
                cost,
                recording.regions().stream()
                        .filter(one -> !(isWarm && one.isWarmingUp()))
                        .toList());
    }
}
