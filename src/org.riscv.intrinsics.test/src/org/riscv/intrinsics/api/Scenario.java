package org.riscv.intrinsics.api;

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
    THREADS(Scenario::threadsAndCollections),
    OVERLAP(CipherScenarios::overlap),
    CHECKSUM_FAILURES(ChecksumScenarios::failures),
    CIPHER_FAILURES(CipherScenarios::failures);

    /** Ordinary use, in which nothing throws and no output overruns its own input. */
    public static final Set<Scenario> STEADY = EnumSet.range(KNOWN_ANSWERS, THREADS);

    private static final int THREAD_COUNT = 8;

    private final Body body;

    private interface Body {
        void run(Inputs inputs, Transcript seen) throws Exception;
    }

    Scenario(Body body) {
        this.body = body;
    }

    /** Runs it, and gives one line that stands for all that it saw. */
    public String transcript() throws Exception {
        Transcript seen = new Transcript();
        body.run(new Inputs(name().hashCode()), seen);
        return this + ": " + seen;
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
