package org.riscv.intrinsics.bench.server;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The workload's options.
 *
 * @param step how long the peak and each offered rate are measured
 * @param limits on the 99th percentile of the latency, in milliseconds
 * @param suites TLS cipher suites, which the clients take in turn
 */
record Settings(
        int clients, Duration warmup, Duration step, List<Integer> limits, List<String> suites) {
    static final String USAGE =
            """
            Options, with their defaults:
              --clients 4         connections, each with one request under way at a time
              --warmup 10         seconds at full load before exchanges, and before handshakes
              --step 3            seconds for the peak, each offered rate, and handshakes
              --limits 5,25,100   limits on the 99th percentile of the latency, in ms
              --suites TLS_AES_128_GCM_SHA256,TLS_CHACHA20_POLY1305_SHA256\
            """;

    private static final int MAX_CLIENTS = 1000;
    private static final int MAX_SECONDS = 600;
    private static final int MAX_LIMIT = 60_000;

    static Settings parse(String[] arguments) {
        Map<String, String> options = new HashMap<>();
        USAGE.lines()
                .skip(1)
                .map(line -> line.strip().split(" +"))
                .forEach(words -> options.put(words[0], words[1]));
        for (int i = 0; i < arguments.length; i += 2) {
            if (!options.containsKey(arguments[i]) || i + 1 == arguments.length) {
                throw new IllegalArgumentException("not an option with a value: " + arguments[i]);
            }
            options.put(arguments[i], arguments[i + 1]);
        }
        Function<String, String> value = name -> requireNonNull(options.get(name));
        return new Settings(
                whole("--clients", value.apply("--clients"), MAX_CLIENTS),
                seconds("--warmup", value.apply("--warmup")),
                seconds("--step", value.apply("--step")),
                Stream.of(value.apply("--limits").split(",", -1))
                        .map(limit -> whole("--limits", limit, MAX_LIMIT))
                        .sorted()
                        .distinct()
                        .toList(),
                List.of(value.apply("--suites").split(",", -1)));
    }

    private static int whole(String option, String text, int most) {
        int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(option + " takes 1 to " + most + ", not " + text);
        }
        return value;
    }

    private static Duration seconds(String option, String text) {
        double value = text.matches("\\d+(\\.\\d+)?") ? Double.parseDouble(text) : 0;
        if (value < 0.01 || value > MAX_SECONDS) {
            throw new IllegalArgumentException(
                    option + " takes 0.01 to " + MAX_SECONDS + " seconds, not " + text);
        }
        return Duration.ofMillis(Math.round(value * 1000));
    }
}
