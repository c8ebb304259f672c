package org.riscv.intrinsics.tools.export.fold;

import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The variables for the named registers and the scratch memory in one part of a stub, throughout
 * which none is set anew.
 */
final class Naming {
    private static final Pattern NUMBERED = Pattern.compile("(.*?[^\\d_])_?(\\d{1,2})");

    /** What each variable must hold. */
    final Map<Term, Term> needed = new HashMap<>();

    /** By identity, which tells apart the virtual registers that got the same real one. */
    private final IdentityHashMap<Reg, Term> names = new IdentityHashMap<>();

    private final Map<ScratchAreas.Area, Term> areas = new HashMap<>();

    Naming(Object part) {
        namedIn(part)
                .filter(register -> NUMBERED.matcher(register.name()).matches())
                .forEach(register -> names.put(register, take(wanted(register), bare(register))));
        IdentityHashMap<Reg, Integer> uses = new IdentityHashMap<>();
        namedIn(part).forEach(register -> uses.merge(register, 1, Integer::sum));
        nameOwnOf(part, uses);
        Call.linesOf(part)
                .flatMap(line -> line.terms().stream())
                .forEach(
                        term -> {
                            if (term.base() instanceof ScratchAreas.Area area) {
                                areas.computeIfAbsent(
                                        area,
                                        unused ->
                                                take(
                                                        Term.of(
                                                                new Term.Variable(
                                                                        Term.Kind.NUMBER,
                                                                        area.name())),
                                                        Term.of(area.start())));
                            }
                        });
    }

    static Stream<Reg> namedIn(Object part) {
        return Call.linesOf(part)
                .flatMap(line -> line.terms().stream())
                .flatMap(
                        term ->
                                term.base() instanceof Reg register && register.isNamed()
                                        ? Stream.of(register)
                                        : Stream.empty());
    }

    /** A name that ends in a number is that element of an array. */
    static Term wanted(Reg register) {
        Matcher numbered = NUMBERED.matcher(register.name());
        Term.Variable variable =
                new Term.Variable(
                        Term.of(register).kind(),
                        numbered.matches() ? numbered.group(1) : register.name());
        return new Term(
                variable, numbered.matches() ? Integer.parseInt(numbered.group(2)) : 0, 0, false);
    }

    private static Term bare(Reg register) {
        return Term.of(
                register instanceof VReg ? VReg.of(register.number()) : XReg.of(register.number()));
    }

    private boolean fits(Term name, Term value) {
        return needed.getOrDefault(name, value).equals(value);
    }

    /** Takes a name for a value, or if it has another, the same with a number. */
    private Term take(Term wanted, Term value) {
        Term name = wanted;
        Term.Variable own = (Term.Variable) name.base();
        for (int n = 2; !fits(name, value); n++) {
            name = name.from(new Term.Variable(own.kind(), own.name() + "_" + n), name.offset());
        }
        needed.put(name, value);
        return name;
    }

    /**
     * The registers of one name that only this part uses go side by side, so that a loop can index
     * them.
     */
    private void nameOwnOf(Object part, IdentityHashMap<Reg, Integer> uses) {
        if (part instanceof Call call) {
            call.calls().forEach(inner -> nameOwnOf(inner, uses));
        }
        IdentityHashMap<Reg, Integer> inside = new IdentityHashMap<>();
        Map<Term, List<Reg>> own = new LinkedHashMap<>();
        namedIn(part)
                .filter(
                        register ->
                                !names.containsKey(register)
                                        && inside.merge(register, 1, Integer::sum)
                                                .equals(uses.get(register)))
                .forEach(
                        register ->
                                own.computeIfAbsent(wanted(register), unused -> new ArrayList<>())
                                        .add(register));
        own.forEach(
                (array, registers) -> {
                    if (registers.stream().distinct().count() > 1 && registers.size() > 3) {
                        nameInRow(array, registers);
                    } else {
                        registers.forEach(register -> nameInRow(array, List.of(register)));
                    }
                });
    }

    private void nameInRow(Term array, List<Reg> registers) {
        int start =
                IntStream.iterate(0, at -> at + 1)
                        .filter(
                                at ->
                                        IntStream.range(0, registers.size())
                                                .allMatch(
                                                        i ->
                                                                fits(
                                                                        array.from(
                                                                                array.base(),
                                                                                at + i),
                                                                        bare(registers.get(i)))))
                        .findFirst()
                        .orElseThrow();
        for (int i = 0; i < registers.size(); i++) {
            names.put(
                    registers.get(i),
                    take(array.from(array.base(), start + i), bare(registers.get(i))));
        }
    }

    Line apply(Line line) {
        return line.with(line.terms().stream().map(this::apply).toList());
    }

    private Term apply(Term term) {
        return switch (term.base()) {
            case Reg register -> names.getOrDefault(register, term);
            case ScratchAreas.Area area ->
                    term.from(Objects.requireNonNull(areas.get(area)).base(), term.offset());
            default -> term;
        };
    }
}
