package org.riscv.intrinsics.bench.server;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** Finds by bisection the highest offered rate that keeps the latency under a limit. */
final class RateSearch {
    /** The search ends when it has narrowed the rate to this share of the peak. */
    private static final double RESOLUTION = 0.02;

    /** Offers load at a rate, and returns the 99th percentile of the latency in milliseconds. */
    interface LatencyTrial {
        double latencyAt(double rate) throws IOException, InterruptedException;
    }

    private final double peak;
    private final LatencyTrial trial;

    /** Every trial serves all the limits. */
    private final Map<Double, Double> latencies = new TreeMap<>();

    RateSearch(double peak, LatencyTrial trial) {
        this.peak = peak;
        this.trial = trial;
    }

    /** A rate that was offered and met the limit, or 0 if none did. */
    double highestRate(double limit) throws IOException, InterruptedException {
        double met = 0;
        double missed = peak;
        for (Map.Entry<Double, Double> tried : latencies.entrySet()) {
            if (tried.getValue() <= limit) {
                met = tried.getKey();
                missed = peak;
            } else {
                missed = Math.min(missed, tried.getKey());
            }
        }
        while (missed - met > RESOLUTION * peak) {
            double rate = (met + missed) / 2;
            double latency = trial.latencyAt(rate);
            latencies.put(rate, latency);
            if (latency <= limit) {
                met = rate;
            } else {
                missed = rate;
            }
        }
        return met;
    }
}
