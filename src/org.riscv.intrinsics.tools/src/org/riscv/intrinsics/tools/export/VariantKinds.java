package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import org.riscv.intrinsics.tools.export.fold.Conditions;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The bits that say which stub is being generated, and for which CPU, and the tests of them. */
final class VariantKinds implements Conditions {
    private final List<String> stubs = new ArrayList<>();
    private final List<String> cpus = new ArrayList<>();

    private final Identifiers stubNames = new Identifiers();

    /** Adds the next variant, and gives its bits. */
    String add(PatchedStub stub, Variant variant) {
        stubs.add(of(stub));
        cpus.add(of(variant));
        return stubs.getLast() + " | " + cpus.getLast();
    }

    /** Two stubs may have one contract. */
    String of(PatchedStub stub) {
        return stubNames.of(stub.routine(), constant(stub.binding().contract().toString()));
    }

    static String of(Variant variant) {
        return constant(variant.suffix());
    }

    private static String constant(String name) {
        return Identifiers.snakeCase(name).toUpperCase(Locale.ROOT);
    }

    @Override
    public String between(BitSet taking, BitSet skipping) {
        return byOne(cpus, taking, skipping)
                .or(() -> byOne(stubs, taking, skipping))
                .orElseGet(() -> byBoth(taking, skipping));
    }

    /** For each set of stubs that agree, which CPUs. */
    private String byBoth(BitSet taking, BitSet skipping) {
        Map<String, BitSet> byTest = new LinkedHashMap<>();
        for (String stub : namesOf(stubs, taking)) {
            BitSet against = only(stub, skipping);
            String test =
                    against.isEmpty()
                            ? ""
                            : " && " + byOne(cpus, only(stub, taking), against).orElseThrow();
            byTest.computeIfAbsent(test, unused -> new BitSet()).or(only(stub, taking));
        }
        return byTest.entrySet().stream()
                .map(one -> test(namesOf(stubs, one.getValue())) + one.getKey())
                .map(text -> byTest.size() > 1 && text.contains("&&") ? "(" + text + ")" : text)
                .collect(joining(" || "));
    }

    private BitSet only(String stub, BitSet variants) {
        BitSet some = new BitSet();
        variants.stream().filter(variant -> stubs.get(variant).equals(stub)).forEach(some::set);
        return some;
    }

    private Optional<String> byOne(List<String> names, BitSet taking, BitSet skipping) {
        Set<String> yes = namesOf(names, taking);
        Set<String> no = namesOf(names, skipping);
        if (!Collections.disjoint(yes, no)) {
            return Optional.empty();
        }
        return Optional.of(yes.size() <= no.size() ? test(yes) : "!" + test(no));
    }

    private static Set<String> namesOf(List<String> names, BitSet variants) {
        return variants.stream().mapToObj(names::get).collect(toCollection(LinkedHashSet::new));
    }

    private static String test(Set<String> names) {
        return "is(" + String.join(" | ", names) + ")";
    }

    String declaration() {
        List<String> bits = Stream.concat(cpus.stream(), stubs.stream()).distinct().toList();
        if (bits.size() >= Integer.SIZE) {
            throw new ToolException(
                    "too many CPUs for one patch: with an algorithm's stubs they may be "
                            + (Integer.SIZE - 1));
        }
        return GeneratorClass.wrapped(
                bits.stream()
                        .map(name -> name + " = 1 << " + bits.indexOf(name))
                        .collect(joining(", ", "enum { ", " };")));
    }
}
