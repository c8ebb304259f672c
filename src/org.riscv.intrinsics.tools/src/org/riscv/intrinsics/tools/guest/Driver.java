package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.invoke.MethodType.methodType;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

import javax.management.JMException;
import javax.management.ObjectName;

/**
 * The program that {@code rvi compare} runs on each side: it warms operations up, and then traces
 * or times them. Two JVMs make the same calls on the same data, so their outputs must be equal.
 *
 * <p>Each argument is {@code OPERATION:SIZE,SIZE...}. It traces if its working folder holds the
 * stepper, and leaves its results there under the names of {@link Results}.
 */
public final class Driver {
    /** Starts the line on standard error that says an operation is done. */
    public static final String MEASURED = "measured ";

    /** Names the classes that list operations, with commas between. */
    public static final String LISTS_PROPERTY = "rvi.operations";

    /** What the JVM needs. The collector and heap shape compiled code, so they are fixed. */
    public static final List<String> JVM_OPTIONS =
            List.of(
                    "-Xbatch",
                    "-Xmx1g",
                    // Code that an earlier operation ran must keep its place.
                    "-XX:-MethodFlushing",
                    // Later JDKs act so always, and have dropped the flag.
                    "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:+AlwaysActAsServerClassMachine",
                    "--enable-native-access=ALL-UNNAMED",
                    "-XX:CompileCommand=quiet",
                    "-XX:CompileCommand=exclude," + Driver.class.getName() + "::repeat");

    private static final int FIRST_WITH_MAP_NAME = 23;
    private static final int CALLS_TO_SETTLE = 300;
    private static final int MAX_INSTRUCTIONS = 1 << 26;
    private static final int SMALL = 64;
    private static final int LARGE = 16384;
    private static final int WARM_UP_ROUNDS = 100;
    private static final int SMALL_CALLS_PER_ROUND = 200;
    private static final int TIMED_RUNS = 5;
    private static final long TIMED_RUN_NANOS = 50_000_000;

    private final Results results = new Results(Path.of(""));
    private Workload.Call call = size -> {};
    private int size;

    private Driver() {}

    private interface Meter {
        void measure(Operation operation) throws Throwable;
    }

    public static void main(String[] args) throws Throwable {
        new Driver().run(args);
    }

    private void run(String[] requests) throws Throwable {
        Meter meter = Files.exists(results.stepper()) ? tracing() : this::time;
        Map<Operation, Workload> done = new LinkedHashMap<>();
        Map<String, Operation> known = new HashMap<>();
        List<String> lists = List.of(System.getProperty(LISTS_PROPERTY).split(","));
        Operation.listedBy(lists).forEach(one -> known.putIfAbsent(one.name(), one));
        for (String request : requests) {
            String[] parts = request.split("[:,]");
            Operation operation = Objects.requireNonNull(known.get(parts[0]), parts[0]);
            int[] sizes = Arrays.stream(parts).skip(1).mapToInt(Integer::parseInt).toArray();
            IntStream usual = IntStream.of(LARGE, operation.mediumSize(), SMALL);
            int[] all = IntStream.concat(usual, IntStream.of(sizes)).distinct().toArray();
            Workload workload = operation.workload(all);
            call = workload.call();
            warmUp(operation, all);
            for (int each : sizes) {
                size = each;
                repeat(operation.callsPerTrace(size));
                Files.write(results.output(operation, size), workload.output().get());
            }
            for (int each : sizes) {
                size = each;
                meter.measure(operation);
            }
            System.err.println(MEASURED + operation.name());
            done.put(operation, workload);
        }
        // Only now: in a JVM that has answered these, C2 compiles some ciphers worse.
        Files.writeString(results.methods(), diagnose("compilerCodelist"));
        writePerfMap();
        // Last of all, because ending a stream takes paths that would discard compiled code.
        for (var entry : done.entrySet()) {
            Files.write(results.ending(entry.getKey()), entry.getValue().ending().get());
        }
    }

    /** Small calls reach the compilers' thresholds cheaply, and the rest show them every size. */
    private void warmUp(Operation operation, int[] sizes) throws Throwable {
        if (operation.shape() == Operation.Shape.CALL) {
            repeat(operation.warmUpCalls());
            return;
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (int each : sizes) {
                size = each;
                int calls = Math.ceilDiv(SMALL_CALLS_PER_ROUND * SMALL, Math.max(size, SMALL));
                boolean isBulk = operation.hasBulkPath() && size == operation.mediumSize();
                repeat(isBulk ? SMALL_CALLS_PER_ROUND / 2 : calls);
            }
        }
    }

    /** Stays interpreted, so that the measured call is always compiled as a method of its own. */
    private void repeat(long calls) throws Throwable {
        for (long i = 0; i < calls; i++) {
            call.measured(size);
        }
    }

    /** Of two takes the shorter is kept: one may meet a new allocation buffer, or a collection. */
    private Meter tracing() throws Throwable {
        Tracer tracer = new Tracer(Files.readAllBytes(results.stepper()), MAX_INSTRUCTIONS);
        var repeat =
                MethodHandles.lookup().bind(this, "repeat", methodType(void.class, long.class));
        MemorySegment entry =
                Linker.nativeLinker()
                        .upcallStub(repeat, FunctionDescriptor.ofVoid(JAVA_LONG), Arena.global());
        // JDK 21 links and customises a handle as it is called, which must not happen in a trace.
        for (int i = 0; i < CALLS_TO_SETTLE; i++) {
            CodeMemory.call(entry, 0);
        }
        return operation -> {
            int calls = operation.callsPerTrace(size);
            long first = tracer.trace(entry, calls);
            tracer.save(results.trace(operation, size));
            if (tracer.trace(entry, calls) < first) {
                tracer.save(results.trace(operation, size));
            }
        };
    }

    /** The best of a few runs, on a workload of its own since the number of calls varies. */
    private void time(Operation operation) throws Throwable {
        Workload.Call timed = operation.workload(size).call();
        int batch =
                operation.shape() == Operation.Shape.CALL
                        ? Math.ceilDiv(operation.warmUpCalls(), WARM_UP_ROUNDS)
                        : Math.ceilDiv(LARGE * 4, size);
        double best = Double.MAX_VALUE;
        for (int run = 0; run < TIMED_RUNS; run++) {
            long start = System.nanoTime();
            long calls = 0;
            long elapsed = 0;
            while (elapsed < TIMED_RUN_NANOS) {
                for (int i = 0; i < batch; i++) {
                    timed.measured(size);
                }
                calls += batch;
                elapsed = System.nanoTime() - start;
            }
            best = Math.min(best, (double) elapsed / calls);
        }
        Files.writeString(results.nanos(operation, size), Double.toString(best));
    }

    private void writePerfMap() throws IOException {
        if (Runtime.version().feature() < FIRST_WITH_MAP_NAME) {
            diagnose("compilerPerfmap");
            Files.move(
                    Path.of("/tmp/perf-" + ProcessHandle.current().pid() + ".map"),
                    results.stubs());
        } else {
            // This command would split a path at its spaces, so it gets one in the working folder.
            diagnose("compilerPerfmap", String.valueOf(results.stubs().getFileName()));
        }
    }

    /** Runs one of jcmd's commands in this JVM. */
    private static String diagnose(String command, String... arguments) throws IOException {
        boolean any = arguments.length > 0;
        Object[] values = any ? new Object[] {arguments} : new Object[0];
        String[] types = any ? new String[] {String[].class.getName()} : new String[0];
        try {
            var name = new ObjectName("com.sun.management:type=DiagnosticCommand");
            return (String)
                    ManagementFactory.getPlatformMBeanServer().invoke(name, command, values, types);
        } catch (JMException e) {
            throw new IOException("the JVM does not answer " + command, e);
        }
    }
}
