package org.riscv.intrinsics.tools.compare;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whether an operation ran on our kernels. The log must say that an intrinsic was installed, and
 * the call must have run its kernel, in a stub or inside a compiled method.
 *
 * @param kernels those that ran
 * @param problems a sentence for each part of the operation that ran on none, and was not left to
 *     HotSpot
 */
record KernelProof(List<String> kernels, List<String> problems) {
    /** Takes the code that a traced call ran, or else all that was compiled. */
    static KernelProof of(
            Operation operation, boolean traced, Collection<Region> code, String log) {
        Set<String> kernels = new LinkedHashSet<>();
        List<String> problems = new ArrayList<>();
        for (List<String> part : operation.parts()) {
            List<String> ran = new ArrayList<>();
            for (String intrinsic : part) {
                ran.addAll(kernelsOf(intrinsic, code, log));
            }
            kernels.addAll(ran);
            String missing = part.getFirst();
            if (ran.isEmpty()
                    && logged(log, "declined", missing)
                            .noneMatch(why -> why.startsWith(Log.LEFT))) {
                String why =
                        logged(log, "declined", missing).map(" (%s)"::formatted).collect(joining());
                problems.add("no kernel ran for " + missing + why);
            }
        }
        if (traced
                && operation.bypassed().stream()
                        .anyMatch(one -> !kernelsOf(one, code, log).isEmpty())) {
            problems.add("the compiled code took the JDK's loop, a block at a time");
        }
        return new KernelProof(List.copyOf(kernels), problems);
    }

    /** Those that the log names for it, if any of its own has run. */
    private static List<String> kernelsOf(String intrinsic, Collection<Region> code, String log) {
        List<String> ofOneThatRan =
                Catalog.intrinsicsOfAnyJdk().stream()
                        .filter(one -> one.hotSpotName().equals(intrinsic))
                        .map(
                                one ->
                                        one.contracts().stream()
                                                .flatMap(contract -> contract.kernels().stream())
                                                .map(Kernel::name)
                                                .toList())
                        .filter(own -> own.stream().anyMatch(kernel -> ran(kernel, code)))
                        .flatMap(List::stream)
                        .toList();
        return logged(log, "installed", intrinsic)
                .flatMap(names -> Stream.of(names.split("\\+")))
                .filter(kernel -> ran(kernel, code) || ofOneThatRan.contains(kernel))
                .toList();
    }

    private static boolean ran(String kernel, Collection<Region> code) {
        return code.stream().anyMatch(region -> region.name().equals("rvi " + kernel));
    }

    /** The rest of each line such as {@code rvi: installed INTRINSIC KERNEL}. */
    private static Stream<String> logged(String log, String verb, String intrinsic) {
        String start = "rvi: " + verb + " " + intrinsic + " ";
        return log.lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .distinct();
    }
}
