package org.riscv.intrinsics.api;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The JVMs on which the scenarios run: a few by default, and with {@code rvi test --long} all. */
public final class Matrix {
    public static final boolean LONG = Boolean.getBoolean("rvi.long");

    private Matrix() {}

    /**
     * Rows of a CPU, JVM options and a JDK. The long run adds every profile with the default
     * options.
     */
    public static List<Object[]> of(List<String> usual, List<String> further) {
        List<String> rows = new ArrayList<>(usual);
        if (LONG) {
            rows.addAll(further);
            Profile.all().forEach(profile -> rows.add(profile.name() + " -XX:+UseG1GC"));
        }
        return rows.stream()
                .distinct()
                .map(row -> row.split(" ", 2))
                .map(row -> new Object[] {row[0], row[1], Jdk.USUAL})
                .toList();
    }

    /** Rows for the other JDKs. Debian testing moves, so its JDKs are only in the long run. */
    public static List<Object[]> otherJdks() {
        List<Object[]> rows = new ArrayList<>();
        for (int jdk : Jdk.KNOWN) {
            for (String cpu : List.of("u74", "k1", "k3")) {
                if (jdk != Jdk.USUAL && (LONG || (jdk == Jdk.OLDEST && cpu.equals("k1")))) {
                    rows.add(new Object[] {cpu, "-XX:+UseG1GC", jdk});
                }
            }
        }
        return rows;
    }

    /** The JVM options that leave only these intrinsics, so that an eager start is short. */
    public static List<String> allOffBut(String... kept) {
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                Catalog.intrinsics().stream()
                        .filter(Intrinsic::isInHotSpot)
                        .map(Intrinsic::hotSpotName)
                        .distinct()
                        .filter(name -> !List.of(kept).contains(name))
                        .collect(Collectors.joining(",", "-XX:DisableIntrinsic=", "")));
    }
}
