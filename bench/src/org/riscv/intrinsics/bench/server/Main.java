package org.riscv.intrinsics.bench.server;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

import javax.net.ssl.SSLContext;

/**
 * The server workload: clients on loopback upload batches of records over TLS, and the server
 * checks each batch and returns it sorted.
 */
public final class Main {
    private static final String UNIT = "exchanges/s";

    private Main() {}

    public static void main(String[] arguments) {
        Settings settings;
        try {
            settings = Settings.parse(arguments);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + "\n" + Settings.USAGE);
            System.exit(2);
            return;
        }
        try {
            run(settings);
        } catch (IOException | GeneralSecurityException | InterruptedException e) {
            System.err.println("invalid run: " + e);
            System.exit(1);
        }
    }

    private static void run(Settings settings)
            throws IOException, GeneralSecurityException, InterruptedException {
        SSLContext tls = SelfSigned.context();
        try (Server server = new Server(tls);
                Load load = new Load(tls, server.port(), settings)) {
            System.out.println(
                    settings.clients() + " clients, " + String.join(", ", settings.suites()));
            load.saturate(settings.warmup());
            double peak = load.saturate(settings.step());
            RateSearch search = new RateSearch(peak, rate -> offer(load, rate, settings.step()));
            Map<String, Double> scores = new LinkedHashMap<>();
            scores.put("peak throughput", peak);
            for (int limit : settings.limits()) {
                scores.put("throughput with p99 under " + limit + " ms", search.highestRate(limit));
            }
            load.shakeHands(settings.warmup());
            double handshakes = load.shakeHands(settings.step());
            scores.forEach(
                    (name, score) ->
                            System.out.printf(
                                    Locale.ROOT, "Score on %s: %.2f %s%n", name, score, UNIT));
            System.out.printf(
                    Locale.ROOT, "Score on full handshakes: %.2f handshakes/s%n", handshakes);
        }
    }

    private static double offer(Load load, double rate, Duration step)
            throws IOException, InterruptedException {
        double p99 = load.offer(rate, step);
        String latency =
                Double.isFinite(p99)
                        ? String.format(Locale.ROOT, "p99 %.2f ms", p99)
                        : "overloaded";
        System.out.printf(Locale.ROOT, "offered %.1f %s: %s%n", rate, UNIT, latency);
        return p99;
    }
}
