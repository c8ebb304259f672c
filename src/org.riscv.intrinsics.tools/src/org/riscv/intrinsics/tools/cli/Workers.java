package org.riscv.intrinsics.tools.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Spreads work over the machine's cores. */
public final class Workers {
    private Workers() {}

    /** Maps the inputs in parallel, and passes on the results in order as they become ready. */
    public static <T, R> void forEach(List<T> inputs, Function<T, R> work, Consumer<R> sink) {
        ExecutorService pool =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            inputs.stream()
                    .map(input -> CompletableFuture.supplyAsync(() -> work.apply(input), pool))
                    .toList()
                    .forEach(result -> sink.accept(result.join()));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        forEach(inputs, work, results::add);
        return results;
    }
}
