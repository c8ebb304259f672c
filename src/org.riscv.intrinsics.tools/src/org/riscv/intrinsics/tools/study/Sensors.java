package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.apache.commons.lang3.math.NumberUtils;
import org.riscv.intrinsics.tools.report.data.Conditions;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;

/** Watches the clock, the temperature and the load of this machine while a run lasts. */
final class Sensors {
    private static final Duration INTERVAL = Duration.ofSeconds(2);
    private static final double THOUSANDTHS = 1000;

    /** A Raspberry Pi's bits for a capped clock, throttling, and the limit of temperature. */
    private static final int FIRMWARE_HOLDS = 0b1110;

    private final Path root;
    private final List<Path> policies;
    private final List<Path> zones;
    private final List<Path> brakes;
    private final List<Path> cores;

    /** The sum of the clocks' limits, at its highest so far. */
    private double ceiling;

    /** Takes the folder that holds {@code sys} and {@code proc}. */
    Sensors(Path root) throws IOException {
        this.root = root;
        policies = list("sys/devices/system/cpu/cpufreq", "policy*");
        zones = list("sys/class/thermal", "thermal_zone*");
        cores = list("sys/devices/system/cpu", "cpu[0-9]*");
        // Fans are cooling devices too, and slow nothing.
        brakes =
                list("sys/class/thermal", "cooling_device*").stream()
                        .filter(
                                device ->
                                        text(device.resolve("type"))
                                                .matches(".*cpufreq.*|Processor"))
                        .toList();
    }

    Watch watch() {
        return new Watch();
    }

    /** The readings of one run. */
    final class Watch implements AutoCloseable {
        private final DoubleSummaryStatistics clock = new DoubleSummaryStatistics();
        private final DoubleSummaryStatistics heat = new DoubleSummaryStatistics();
        private final DoubleSummaryStatistics load = new DoubleSummaryStatistics();
        private final Set<String> governors = new TreeSet<>();
        private final double eventsBefore = throttleEvents();
        private final ScheduledExecutorService timer =
                Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());
        private final Future<?> readings;
        private boolean throttled;

        private Watch() {
            readings =
                    timer.scheduleWithFixedDelay(
                            this::read,
                            INTERVAL.toMillis(),
                            INTERVAL.toMillis(),
                            TimeUnit.MILLISECONDS);
            read();
        }

        private synchronized void read() {
            figures(policies, "scaling_cur_freq").max().ifPresent(clock);
            figures(zones, "temp").max().ifPresent(heat);
            figures(List.of(root), "proc/loadavg").forEach(load);
            policies.forEach(policy -> governors.add(text(policy.resolve("scaling_governor"))));
            double limits = figures(policies, "scaling_max_freq").sum();
            ceiling = Math.max(ceiling, limits);
            String firmware =
                    text(root.resolve("sys/devices/platform/soc/soc:firmware/get_throttled"));
            throttled |=
                    limits < ceiling
                            || figures(brakes, "cur_state").anyMatch(state -> state > 0)
                            || throttleEvents() > eventsBefore
                            || (firmware.matches("\\p{XDigit}{1,7}")
                                    && (HexFormat.fromHexDigits(firmware) & FIRMWARE_HOLDS) != 0);
        }

        synchronized Conditions conditions() {
            read();
            return new Conditions(
                    clock.getCount() == 0 ? null : Math.rint(clock.getAverage() / THOUSANDTHS),
                    String.join(" ", governors).strip(),
                    heat.getCount() == 0 ? null : heat.getMax() / THOUSANDTHS,
                    load.getCount() == 0 ? null : load.getMax(),
                    throttled);
        }

        @Override
        public void close() {
            readings.cancel(false);
            timer.close();
        }
    }

    private double throttleEvents() {
        return figures(cores, "thermal_throttle/core_throttle_count").sum();
    }

    private List<Path> list(String folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(root.resolve(folder))) {
            try (DirectoryStream<Path> entries =
                    Files.newDirectoryStream(root.resolve(folder), glob)) {
                entries.forEach(found::add);
            }
        }
        return found;
    }

    /** The number that the file starts with, in each of the folders that has it. */
    private static DoubleStream figures(List<Path> folders, String file) {
        return folders.stream()
                .map(folder -> text(folder.resolve(file)).split(" ", -1)[0])
                .filter(NumberUtils::isParsable)
                .mapToDouble(Double::parseDouble);
    }

    /** Empty for a sensor that is absent, or does not answer. */
    static String text(Path file) {
        try {
            return Files.readString(file, ISO_8859_1).strip();
        } catch (IOException e) {
            return "";
        }
    }
}
