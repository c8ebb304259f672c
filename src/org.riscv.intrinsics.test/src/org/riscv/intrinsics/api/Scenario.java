package org.riscv.intrinsics.api;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Workload;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Uses of the JDK's public API whose results must not depend on the JVM. The host's stock JDK gives
 * the expected transcripts.
 */
public enum Scenario {
    KNOWN_ANSWERS(KnownAnswers::check),
    CHECKSUM_ARRAYS(ChecksumScenarios::arrays),
    CHECKSUM_BUFFERS(ChecksumScenarios::buffers),
    CHECKSUM_SATURATED(ChecksumScenarios::saturated),
    SPLIT_UPDATES(CipherScenarios::splitUpdates),
    CIPHER_BUFFERS(CipherScenarios::buffers),
    CHUNKING(CipherScenarios::chunking),
    COUNTERS(CipherScenarios::counters),
    GCM_COUNTER_WRAP(CipherScenarios::gcmCounterWrap),
    OTHER_CIPHERS(CipherScenarios::otherCiphers),
    DIGESTS(DigestScenarios::splitUpdates),
    HMACS(HmacScenarios::reuse),
    NUMBERS(NumberScenarios::arithmetic),
    CURVES(PublicKeyScenarios::curves),
    LATTICES(PublicKeyScenarios::lattices),
    BASE64(Base64Scenarios::bothWays),
    STRINGS(StringScenarios::loops),
    OPERATIONS(Scenario::operations),
    THREADS(Scenario::threadsAndCollections),
    OVERLAP(CipherScenarios::overlap),
    LONG_NUMBERS(NumberScenarios::longOperands),
    BASE64_FAILURES(Base64Scenarios::failures),
    CHECKSUM_FAILURES(ChecksumScenarios::failures),
    CIPHER_FAILURES(CipherScenarios::failures);

    /** Ordinary use, in which nothing throws and no output overruns its own input. */
    public static final Set<Scenario> STEADY = EnumSet.range(KNOWN_ANSWERS, THREADS);

    private static final int THREAD_COUNT = 8;
    private static final int CALLS = 1500;
    private static final int MOST_BYTES = 250;

    private final Body body;

    private interface Body {
        void run(Inputs inputs, Transcript seen) throws Exception;
    }

    Scenario(Body body) {
        this.body = body;
    }

    public static void main(String[] names) throws Exception {
        System.out.println(valueOf(names[0]).transcript());
    }

    /** Runs it, and gives one line that stands for all that it saw. */
    public String transcript() throws Exception {
        Transcript seen = new Transcript();
        body.run(new Inputs(name().hashCode()), seen);
        return this + ": " + seen;
    }

    /**
     * The featured operations of every algorithm, so that a new one is tested with no edit here.
     */
    private static void operations(Inputs inputs, Transcript seen) throws Exception {
        List<String> lists =
                Catalog.algorithms().stream()
                        .flatMap(
                                algorithm ->
                                        algorithm
                                                .part("lab", "Operations", Operation.class)
                                                .stream())
                        .map(Class::getName)
                        .toList();
        for (Operation operation : Operation.listedBy(lists)) {
            // That one needs the JDK opened, and the scenarios of its AEAD cipher reach its
            // kernels.
            if (operation.isFeatured()
                    && operation.shape() == Operation.Shape.UPDATE
                    && !operation.name().equals("poly1305")) {
                try {
                    Workload workload = operation.workload(MOST_BYTES);
                    for (int i = 0; i < CALLS; i++) {
                        workload.call().measured(16 + inputs.below(MOST_BYTES - 16));
                    }
                    seen.add(workload.output().get());
                    seen.add(workload.ending().get());
                } catch (Throwable e) {
                    throw new AssertionError(operation.name(), e);
                }
            }
        }
    }

    private static void threadsAndCollections(Inputs inputs, Transcript seen)
            throws InterruptedException, ExecutionException {
        List<Future<String>> results = new ArrayList<>();
        try (ExecutorService threads = Executors.newFixedThreadPool(THREAD_COUNT)) {
            for (int i = 0; i < THREAD_COUNT; i++) {
                results.add(threads.submit(mixedWork(new Inputs(inputs.below(1 << 30)))));
            }
            for (int collections = 0;
                    collections < 8 && !results.getLast().isDone();
                    collections++) {
                Thread.sleep(20);
                System.gc();
            }
        }
        for (Future<String> result : results) {
            seen.add(result.get().hashCode());
        }
    }

    private static Callable<String> mixedWork(Inputs inputs) {
        return () -> {
            Transcript seen = new Transcript();
            ChecksumScenarios.buffers(inputs, seen);
            CipherScenarios.buffers(inputs, seen);
            return seen.toString();
        };
    }
}
