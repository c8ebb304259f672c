package org.riscv.intrinsics.tools.study;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.report.data.Conditions;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class SensorsTest {
    private static final String POLICY = "sys/devices/system/cpu/cpufreq/policy0/";

    @Rule public final TemporaryFolder root = new TemporaryFolder();

    @Test
    public void aMachineWithoutSensorsTellsNothing() throws IOException {
        assertEquals(new Conditions(null, "", null, null, false), during("other", ""));
    }

    @Test
    public void theReadingsAreThoseOfTheWholeRun() throws IOException {
        write(POLICY + "scaling_cur_freq", "1600000");
        write(POLICY + "scaling_governor", "performance");
        write("sys/class/thermal/thermal_zone0/temp", "41000");
        write("proc/loadavg", "0.50 0.20 0.10 1/99 7");
        assertEquals(
                new Conditions(1600.0, "performance", 77.5, 0.5, false),
                during("sys/class/thermal/thermal_zone0/temp", "77500"));
    }

    @Test
    public void aLoweredLimitOrABrakeIsThrottlingAndAFanIsNot() throws IOException {
        write(POLICY + "scaling_max_freq", "1600000");
        write("sys/class/thermal/cooling_device0/type", "pwm-fan");
        write("sys/class/thermal/cooling_device1/type", "cpufreq-cpu0");
        assertFalse(during("sys/class/thermal/cooling_device0/cur_state", "3").throttled());
        assertTrue(during(POLICY + "scaling_max_freq", "1200000").throttled());
        assertTrue(during("sys/class/thermal/cooling_device1/cur_state", "1").throttled());
    }

    private Conditions during(String file, String text) throws IOException {
        try (Sensors.Watch watch = new Sensors(root.getRoot().toPath()).watch()) {
            write(file, text);
            return watch.conditions();
        }
    }

    private void write(String name, String text) throws IOException {
        Path file = root.getRoot().toPath().resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text + "\n");
    }
}
