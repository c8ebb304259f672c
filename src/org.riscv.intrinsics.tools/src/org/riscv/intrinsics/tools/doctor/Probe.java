package org.riscv.intrinsics.tools.doctor;

import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.io.IOException;
import java.util.Properties;

/** Runs on the riscv64 JVM, and prints as properties what the product's own probe finds there. */
public final class Probe {
    static final String CPU = "cpu";
    static final String JVM = "jvm";
    static final String HOME = "home";

    private Probe() {}

    public static void main(String[] args) throws Declined, IOException {
        Properties found = new Properties();
        found.setProperty(CPU, CpuProbe.cpu(UserOptions.current()).isa());
        found.setProperty(JVM, System.getProperty("java.vm.name") + " " + Runtime.version());
        found.setProperty(HOME, System.getProperty("java.home"));
        found.store(System.out, null);
    }
}
