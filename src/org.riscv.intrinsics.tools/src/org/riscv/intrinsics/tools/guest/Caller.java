package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import org.riscv.intrinsics.lab.Workloads;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Makes calls of native code, and traces the last ones of each series. Its arguments are the
 * libraries. The working folder has a file {@code N.job} for each series from 0 on, with the size
 * in its first line and then the calls. The trace goes to {@code N.trace}.
 */
public final class Caller {
    /**
     * The function that makes calls. It takes an array of words: how many times to make them, for
     * each the function and its arguments, and then 0.
     */
    public static final String FORWARDER = "rvi_forward";

    /** The property that has the time of a series written to {@code N.nanos}. */
    public static final String TIMED = "rvi.timed";

    private static final int MAX_INSTRUCTIONS = 1 << 25;
    private static final int SPARE_BYTES = 1 << 16;
    private static final int TIMED_RUNS = 5;
    private static final long TIMED_RUN_NANOS = 20_000_000;

    /** The buffers that lie at the offset which the host asks for. */
    private static final Set<String> MESSAGES = Set.of("in", "out");

    private final Functions functions;
    private final MemorySegment forwarder;
    private final Map<String, Long> values = new HashMap<>();
    private final int size;

    private Caller(Functions functions, int size) throws IOException {
        this.functions = functions;
        this.size = size;
        forwarder = functions.find(FORWARDER);
        values.put(Invocation.SIZE, (long) size);
    }

    public static void main(String[] libraries) throws IOException {
        Functions functions = new Functions(List.of(libraries));
        Tracer tracer =
                new Tracer(
                        Files.readAllBytes(new Results(Path.of("")).stepper()), MAX_INSTRUCTIONS);
        for (int job = 0; Files.exists(Path.of(job + ".job")); job++) {
            String[] parts = Files.readString(Path.of(job + ".job")).split("\n", 2);
            Caller caller = new Caller(functions, Integer.parseInt(parts[0]));
            MemorySegment last = caller.makeAll(Invocation.parse(parts[1]));
            try {
                tracer.trace(caller.forwarder, last.address());
            } catch (IllegalStateException tooLong) {
                throw Functions.refuse(
                        "the call is over the limit of " + MAX_INSTRUCTIONS + " instructions");
            }
            tracer.save(Path.of(job + ".trace"));
            if (Boolean.getBoolean(TIMED)) {
                Files.writeString(Path.of(job + ".nanos"), Double.toString(caller.time(last)));
            }
        }
    }

    /** Gives the array for making the last ones again. */
    private MemorySegment makeAll(List<Invocation> calls) throws IOException {
        LongStream last = LongStream.empty();
        boolean joined = false;
        for (Invocation call : calls) {
            last = LongStream.concat(joined ? last : LongStream.empty(), LongStream.of(make(call)));
            joined = call.joined();
        }
        return once(last.toArray());
    }

    /** Gives the function and its arguments. */
    private long[] make(Invocation call) throws IOException {
        long[] words = new long[1 + Invocation.MAX_ARGUMENTS];
        words[0] = functions.find(call.function()).address();
        for (int i = 0; i < call.arguments().size(); i++) {
            Invocation.Term term = call.arguments().get(i);
            words[1 + i] = term.applyTo(start(term));
        }
        long result = CodeMemory.call(forwarder, once(words).address());
        if (!call.accepts(result)) {
            throw Functions.refuse(call.function() + " returned " + result);
        }
        values.put(call.variable(), result);
        return words;
    }

    private static MemorySegment once(long[] calls) {
        MemorySegment array = Arena.global().allocate(JAVA_LONG, calls.length + 2L);
        array.set(JAVA_LONG, 0, 1);
        MemorySegment.copy(calls, 0, array, JAVA_LONG, Long.BYTES, calls.length);
        return array;
    }

    private long start(Invocation.Term term) throws IOException {
        return switch (term.form()) {
            case NUMBER -> 0;
            case TEXT -> Functions.text(term.text());
            case NAME -> values.computeIfAbsent(term.text(), this::buffer);
            case SYMBOL -> functions.find(term.text()).address();
            case CONTENT -> Functions.word(values.computeIfAbsent(term.text(), this::buffer));
        };
    }

    /** Random bytes, with room for an output that is wider than its input. */
    private long buffer(String name) {
        int offset = MESSAGES.contains(name) ? Workloads.OFFSET : 0;
        byte[] bytes = new byte[4 * size + SPARE_BYTES];
        if (!name.startsWith("zero")) {
            new SplittableRandom(name.hashCode()).nextBytes(bytes);
        }
        MemorySegment memory =
                Arena.global().allocate((long) offset + bytes.length, 64).asSlice(offset);
        memory.asByteBuffer().put(bytes);
        return memory.address();
    }

    /** The nanoseconds of a call, in the best of a few runs. */
    private double time(MemorySegment calls) {
        double best = Double.MAX_VALUE;
        long times = 1;
        for (int runs = 0; runs < TIMED_RUNS; ) {
            calls.set(JAVA_LONG, 0, times);
            long start = System.nanoTime();
            CodeMemory.call(forwarder, calls.address());
            long elapsed = System.nanoTime() - start;
            best = Math.min(best, (double) elapsed / times);
            if (elapsed < TIMED_RUN_NANOS) {
                times *= 2;
            } else {
                runs++;
            }
        }
        return best;
    }
}
