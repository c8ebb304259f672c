package org.riscv.intrinsics.tools.compare;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.machine.Mode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Whether an operation ran on our kernels. The log must say that an intrinsic was installed, and
 * the call must have run its stub, or in mode graal the top-tier code of one of its hooks.
 *
 * @param kernels those that ran
 * @param problems a sentence for each part of the operation that ran on none
 */
record KernelProof(List<String> kernels, List<String> problems) {
    static KernelProof of(Operation operation, Mode mode, Collection<Region> code, String log) {
        Set<String> kernels = new LinkedHashSet<>();
        List<String> problems = new ArrayList<>();
        for (List<String> part : operation.parts()) {
            List<String> ran = new ArrayList<>();
            for (String intrinsic : part) {
                Predicate<String> hasRun =
                        one -> mode == Mode.STUBS ? ranStub(one, code) : ranHook(intrinsic, code);
                for (String names : logged(log, "installed", intrinsic).toList()) {
                    Stream.of(names.split("\\+")).filter(hasRun).forEach(ran::add);
                }
            }
            kernels.addAll(ran);
            if (ran.isEmpty()) {
                String missing = part.getFirst();
                String why =
                        logged(log, "declined", missing).map(" (%s)"::formatted).collect(joining());
                problems.add("no kernel ran for " + missing + why);
            }
        }
        if (mode == Mode.GRAAL
                && operation.bypassed().stream().anyMatch(name -> ranHook(name, code))) {
            problems.add("the compiled code took the JDK's loop, a block at a time");
        }
        return new KernelProof(List.copyOf(kernels), problems);
    }

    private static boolean ranStub(String kernel, Collection<Region> code) {
        return code.stream().anyMatch(ran -> ran.name().equals("rvi " + kernel));
    }

    private static boolean ranHook(String intrinsic, Collection<Region> code) {
        List<String> hooks =
                Catalog.intrinsics().stream()
                        .filter(one -> one.hotSpotName().equals(intrinsic))
                        .flatMap(one -> one.hooks().stream())
                        .map(JdkMethod::toString)
                        .toList();
        return code.stream()
                .anyMatch(ran -> ran.tier() == Region.TOP_TIER && hooks.contains(ran.name()));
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
