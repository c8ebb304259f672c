package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import org.riscv.intrinsics.asm.Reg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Puts variables in place of a stub's named registers, so that its steps are the same whichever
 * registers they got. They are set at its start, and anew between parts that use one name for
 * different registers.
 */
final class Variables {
    /**
     * A call has settings of its own if so many names mean other registers in another of its parts.
     */
    private static final int CLASHES = 10;

    /** What each variable holds. */
    private final Map<Term, Term> held = new HashMap<>();

    /**
     * The variables that the next settings can't change, since they have been used after the last.
     */
    private final Set<Term> used = new HashSet<>();

    /** All so far. The last is the one that takes more. */
    private final List<SortedMap<Term, Term>> settings = new ArrayList<>();

    private Variables() {}

    /** Gives the value that each variable starts with: the one that most stubs need first. */
    static SortedMap<Term, Term> introduce(List<Call> stubs) {
        List<Map<Term, SortedMap<Term, Term>>> firstSettings = new ArrayList<>();
        SortedMap<Term, Map<Term, Integer>> votes = new TreeMap<>(Settings.BY_NAME);
        for (Call stub : stubs) {
            Variables variables = new Variables();
            Call start = variables.nextSettings(stub);
            variables.addPartsOf(stub);
            stub.parts.addFirst(start);
            Map<Term, SortedMap<Term, Term>> first = new HashMap<>();
            variables.settings.forEach(
                    some -> some.keySet().forEach(name -> first.putIfAbsent(name, some)));
            first.forEach(
                    (name, some) ->
                            votes.computeIfAbsent(name, unused -> new LinkedHashMap<>())
                                    .merge(some.get(name), 1, Integer::sum));
            firstSettings.add(first);
        }
        SortedMap<Term, Term> defaults = new TreeMap<>(Settings.BY_NAME);
        votes.forEach(
                (name, counts) ->
                        defaults.put(
                                name,
                                Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                                        .getKey()));
        firstSettings.forEach(
                first -> first.forEach((name, some) -> some.remove(name, defaults.get(name))));
        stubs.forEach(Variables::dropEmptySettings);
        return defaults;
    }

    private static void dropEmptySettings(Call call) {
        call.calls().forEach(Variables::dropEmptySettings);
        call.parts.removeIf(
                part ->
                        part instanceof Call inner
                                ? inner.parts.isEmpty()
                                : ((Line) part).form().isEmpty()
                                        && ((Line) part).settings().isEmpty());
    }

    private Call nextSettings(Call before) {
        settings.add(new TreeMap<>(Settings.BY_NAME));
        used.clear();
        Call call = new Call("registers." + before.method, before.variant);
        call.parts.add(Settings.pending(settings.getLast()));
        return call;
    }

    private void addPartsOf(Call call) {
        List<Object> parts = List.copyOf(call.parts);
        call.parts.clear();
        parts.forEach(part -> add(part, call));
    }

    private static boolean hasClashes(Call call) {
        Map<Term, Set<Integer>> first = new HashMap<>();
        Set<Term> clashing = new HashSet<>();
        for (Object part : call.parts) {
            Naming.namedIn(part)
                    .collect(groupingBy(Naming::wanted, mapping(Reg::number, toSet())))
                    .forEach(
                            (name, numbers) -> {
                                if (numbers.size() == 1
                                        && !first.computeIfAbsent(name, unused -> numbers)
                                                .equals(numbers)) {
                                    clashing.add(name);
                                }
                            });
        }
        return clashing.size() >= CLASHES
                || call.parts.stream()
                        .anyMatch(part -> part instanceof Call inner && hasClashes(inner));
    }

    private void add(Object part, Call parent) {
        if (part instanceof Call call && hasClashes(call)) {
            addPartsOf(call);
            parent.parts.add(call);
            return;
        }
        Naming naming = new Naming(part);
        Map<Term, Term> changes = new HashMap<>(naming.needed);
        changes.entrySet().removeAll(held.entrySet());
        if (!Collections.disjoint(changes.keySet(), used)) {
            parent.parts.add(nextSettings(part instanceof Call call ? call : parent));
        }
        settings.getLast().putAll(changes);
        held.putAll(changes);
        used.addAll(naming.needed.keySet());
        parent.parts.add(Call.changed(part, naming::apply));
    }
}
