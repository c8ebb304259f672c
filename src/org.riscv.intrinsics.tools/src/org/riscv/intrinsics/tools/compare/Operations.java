package org.riscv.intrinsics.tools.compare;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.guest.Driver;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.File;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operations of all algorithms. */
public final class Operations {
    private static final List<String> LISTS =
            Catalog.algorithms().stream()
                    .flatMap(one -> one.part("lab", "Operations", Operation.class).stream())
                    .map(Class::getName)
                    .toList();
    private static final List<Operation> ALL = load();

    private Operations() {}

    private static List<Operation> load() {
        try {
            return List.copyOf(Operation.listedBy(LISTS));
        } catch (ReflectiveOperationException e) {
            throw new ToolException("the operations can't be listed: " + e, e);
        }
    }

    public static List<Operation> all() {
        return ALL;
    }

    /** The names, with commas, of those in the default {@code compare}. */
    public static String featured() {
        return names(
                ALL.stream()
                        .filter(one -> one.isFeatured() && one.shape() != Operation.Shape.RECORD));
    }

    /**
     * The same of those in the figures that have a size, with records last, or else of those that
     * have none.
     */
    public static String inFigures(boolean areSized) {
        return names(
                ALL.stream()
                        .filter(
                                one ->
                                        one.isInFigures()
                                                && areSized
                                                        != (one.shape() == Operation.Shape.CALL))
                        .sorted(
                                Comparator.comparing(
                                        one -> one.shape() == Operation.Shape.RECORD)));
    }

    private static String names(Stream<Operation> operations) {
        return operations.map(Operation::name).collect(Collectors.joining(","));
    }

    /** Where a riscv64 JVM finds the guest's classes and the algorithms' workloads. */
    public static String classPath() {
        return Installation.locationOf(Driver.class)
                + File.pathSeparator
                + Installation.locationOf(Operation.class);
    }

    /** They name the lists, and let a workload call the classes that have hooks. */
    static List<String> driverOptions() {
        Set<String> options = new LinkedHashSet<>();
        options.add("-D" + Driver.LISTS_PROPERTY + "=" + String.join(",", LISTS));
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            String owner = intrinsic.binding().method().className().replaceAll("\\.[^.]+$", "");
            options.add("--add-opens=java.base/" + owner + "=ALL-UNNAMED");
        }
        return List.copyOf(options);
    }
}
