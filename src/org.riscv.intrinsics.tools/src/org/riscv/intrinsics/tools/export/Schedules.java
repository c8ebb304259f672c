package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * The tables by which a patched JVM puts a variant's instructions, once it has emitted them as they
 * are written, into the order that the scheduler found for the variant's core. The header of the
 * generated files reads them.
 */
final class Schedules {
    private static final int GROUP = 4;
    private static final int BASIS = 0x811c9dc5;
    private static final int PRIME = 0x1000193;

    /** Each distinct order, and its place in the array. */
    private final Map<List<Integer>, Integer> places = new HashMap<>();

    private final List<Integer> orders = new ArrayList<>();
    private final StringBuilder plans = new StringBuilder();

    /** Adds the plan that turns the first code into the second. */
    void add(String variant, Code written, Code scheduled) {
        List<Insn> from = written.link().instructions();
        List<Insn> to = scheduled.link().instructions();
        Map<Integer, Deque<Integer>> sources = new HashMap<>();
        for (int i = 0; i < from.size(); i++) {
            sources.computeIfAbsent(from.get(i).encode(), unused -> new ArrayDeque<>()).add(i);
        }
        List<Integer> runs = new ArrayList<>();
        List<Integer> order = new ArrayList<>();
        int reach = 0;
        for (int i = 0; i < to.size(); i++) {
            int start = i - order.size();
            int source = Objects.requireNonNull(sources.get(to.get(i).encode())).remove();
            order.add(source - start);
            reach = Math.max(reach, source);
            if (reach == i) {
                if (order.size() > 1) {
                    runs.addAll(
                            List.of(
                                    start,
                                    places.computeIfAbsent(List.copyOf(order), this::append)));
                }
                order.clear();
            }
        }
        if (!runs.isEmpty()) {
            plans.append(
                    GeneratorClass.wrapped(
                            "  %s, 0x%08x, %d, %s,"
                                    .formatted(
                                            variant,
                                            checksum(from),
                                            runs.size() / 2,
                                            listed(runs))));
        }
    }

    private int append(List<Integer> order) {
        int at = orders.size();
        orders.add(order.size());
        orders.addAll(order);
        return at;
    }

    /** Nobody reads these, so they are close together, in groups between which a row can break. */
    private static String listed(List<Integer> numbers) {
        return numbers.stream()
                .map(String::valueOf)
                .gather(Gatherers.windowFixed(GROUP))
                .map(group -> String.join(",", group))
                .collect(joining(", "));
    }

    private static int checksum(List<Insn> all) {
        int sum = BASIS;
        for (int i = 0; i < all.size(); i += all.get(i).op() == Op.AUIPC ? 2 : 1) {
            Insn insn = all.get(i);
            sum =
                    (sum
                                    ^ (insn.op() == Op.AUIPC
                                                    || UnsafeAccess.statement(insn).isPresent()
                                            ? 0
                                            : insn.encode()))
                            * PRIME;
        }
        return sum;
    }

    /** The two arrays, each with a 0 at its end. */
    String text() {
        return "// What a list scheduler made of the code above for each core: see"
                + " GeneratedStubs::schedule.\n"
                + "static const uint32_t plans[] = {\n"
                + plans
                + "  0\n};\n\nstatic const uint16_t orders[] = {\n"
                + GeneratorClass.wrapped(
                        "  " + listed(Stream.concat(orders.stream(), Stream.of(0)).toList()))
                + "};\n";
    }
}
