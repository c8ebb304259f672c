package org.riscv.intrinsics.bench.server;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

import javax.net.ssl.SSLContext;

/** The clients, driven either as fast as they can go or at a fixed rate. */
final class Load implements Closeable {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final double PERCENTILE = 0.99;

    private interface Request {
        void make(Client client, int number) throws IOException;
    }

    private interface ClientWork {
        void run(Client client) throws IOException;
    }

    private final List<Client> clients = new ArrayList<>();
    private final List<RecordBatch> batches = RecordBatch.assortment();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final long longestLimit;
    private final SSLContext tls;
    private final int port;
    private final List<String> suites;

    Load(SSLContext tls, int port, Settings settings) throws IOException {
        this.tls = tls;
        this.port = port;
        suites = settings.suites();
        for (int i = 0; i < settings.clients(); i++) {
            clients.add(connect(i));
        }
        longestLimit = TimeUnit.MILLISECONDS.toNanos(Collections.max(settings.limits()));
    }

    /** Has each client send its next request as soon as it has a reply; returns the rate. */
    double saturate(Duration duration) throws IOException, InterruptedException {
        return rate(duration, (client, number) -> client.exchange(batch(number)));
    }

    /**
     * The same, with a new connection and a full handshake for each request, which is the smallest.
     */
    double shakeHands(Duration duration) throws IOException, InterruptedException {
        RecordBatch smallest =
                Collections.min(batches, Comparator.comparingInt(one -> one.request().length));
        return rate(
                duration,
                (idle, number) -> {
                    try (Client fresh = connect(number)) {
                        fresh.exchange(smallest);
                    }
                });
    }

    private Client connect(int number) throws IOException {
        return new Client(tls, port, suites.get(number % suites.size()));
    }

    private double rate(Duration duration, Request request)
            throws IOException, InterruptedException {
        AtomicInteger sent = new AtomicInteger();
        long start = System.nanoTime();
        onEveryClient(
                client -> {
                    do {
                        request.make(client, sent.getAndIncrement());
                    } while (System.nanoTime() - start < duration.toNanos());
                });
        return sent.get() * NANOS_PER_SECOND / (double) (System.nanoTime() - start);
    }

    /**
     * Offers requests on a fixed schedule, and returns the latency's 99th percentile in ms. Latency
     * counts from when a request was due, so one that waits for a free client is not forgiven. A
     * request that is already later than every limit is dropped, and counts as infinitely late.
     */
    double offer(double rate, Duration duration) throws IOException, InterruptedException {
        double interval = NANOS_PER_SECOND / rate;
        double[] latencies = new double[(int) Math.ceil((double) duration.toNanos() / interval)];
        Arrays.fill(latencies, Double.POSITIVE_INFINITY);
        AtomicInteger next = new AtomicInteger();
        long start = System.nanoTime();
        onEveryClient(
                client -> {
                    for (int i = next.getAndIncrement();
                            i < latencies.length;
                            i = next.getAndIncrement()) {
                        long due = start + (long) (i * interval);
                        waitUntil(due);
                        if (System.nanoTime() - due <= longestLimit) {
                            client.exchange(batch(i));
                            latencies[i] = (double) (System.nanoTime() - due) / NANOS_PER_MILLI;
                        }
                    }
                });
        Arrays.sort(latencies);
        return latencies[(int) Math.ceil(PERCENTILE * latencies.length) - 1];
    }

    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        for (Client client : clients) {
            client.close();
        }
    }

    private RecordBatch batch(int number) {
        return batches.get(number % batches.size());
    }

    private static void waitUntil(long time) {
        for (long left = time - System.nanoTime(); left > 0; left = time - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }

    private void onEveryClient(ClientWork work) throws IOException, InterruptedException {
        List<Callable<Client>> calls = new ArrayList<>();
        for (Client client : clients) {
            calls.add(
                    () -> {
                        work.run(client);
                        return client;
                    });
        }
        try {
            for (Future<Client> call : threads.invokeAll(calls)) {
                call.get();
            }
        } catch (ExecutionException e) {
            throw new IOException("a client failed: " + e.getCause(), e);
        }
    }
}
