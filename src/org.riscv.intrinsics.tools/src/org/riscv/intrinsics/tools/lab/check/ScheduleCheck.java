package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Holds scheduled code to the code as it was written, for every input. Both are run on symbols, and
 * must leave the same expression in each register and make the same stores.
 */
final class ScheduleCheck {
    /** A scalar access has a size, and any other may touch anything. */
    private record Access(int base, int offset, int size, int value) {
        boolean isApartFrom(Access other) {
            boolean comparable = base == other.base && size > 0 && other.size > 0;
            return comparable
                    && (offset + size <= other.offset || other.offset + other.size <= offset);
        }
    }

    /** A virtual register, which is like no other of its name. */
    private record Virtual(int identity, int part) {}

    private final ScheduledCode code;
    private final Map<Object, Integer> expressions;
    private final IdentityHashMap<Reg, Integer> identities = new IdentityHashMap<>();
    private final Map<Object, Integer> values = new HashMap<>();
    private final List<Access> stores = new ArrayList<>();
    private VType type;

    private ScheduleCheck(ScheduledCode code, Map<Object, Integer> expressions) {
        this.code = code;
        this.expressions = expressions;
        type = code.type();
    }

    /** What differs, in the first region where something does. */
    static Optional<String> firstDifference(List<ScheduledCode> regions) {
        return regions.stream()
                .flatMap(code -> IntStream.of(1, 2, 3).mapToObj(turns -> compare(code, turns)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<String> compare(ScheduledCode code, int turns) {
        if (turns > 1 && code.prologue().isEmpty()) {
            return Optional.empty();
        }
        Map<Object, Integer> expressions = new HashMap<>();
        ScheduleCheck written = new ScheduleCheck(code, expressions);
        ScheduleCheck scheduled = new ScheduleCheck(code, expressions);
        for (int turn = 0; turn < turns; turn++) {
            written.run(code.written());
            scheduled.run(turn == 0 ? code.prologue() : code.body());
        }
        scheduled.run(code.epilogue());
        Set<Object> places = new HashSet<>(written.values.keySet());
        places.addAll(scheduled.values.keySet());
        places.removeIf(place -> place instanceof Virtual);
        code.spare()
                .forEach(
                        register ->
                                places.removeAll(
                                        partsOf(register, code.type().lmul().registers())));
        return places.stream()
                .filter(place -> written.value(place) != scheduled.value(place))
                .map(Object::toString)
                .sorted()
                .findFirst()
                .or(
                        () ->
                                Optional.of("memory")
                                        .filter(
                                                unused ->
                                                        !Set.copyOf(written.stores)
                                                                .equals(
                                                                        Set.copyOf(
                                                                                scheduled
                                                                                        .stores))));
    }

    private void run(List<Item> items) {
        for (Item item : items) {
            if (item instanceof Insn insn) {
                run(insn);
                type = ScheduledCode.after(insn, type);
            }
        }
    }

    private void run(Insn insn) {
        List<Object> terms = new ArrayList<>(List.of(insn.op(), insn.masked()));
        insn.operands().stream().filter(operand -> !(operand instanceof Reg)).forEach(terms::add);
        insn.reads(type)
                .forEach(
                        use ->
                                terms.add(
                                        List.of(
                                                String.valueOf(use.field()),
                                                places(insn, use).stream()
                                                        .map(this::value)
                                                        .toList())));
        if (Implicit.MEMORY.isReadBy(insn) || Implicit.MEMORY.isWrittenBy(insn)) {
            Access own = access(insn, 0);
            terms.add(
                    stores.stream()
                            .filter(store -> !store.isApartFrom(own))
                            .collect(Collectors.toSet()));
        }
        int result = intern(terms);
        if (Implicit.MEMORY.isWrittenBy(insn)) {
            stores.add(access(insn, result));
        }
        for (Use use : insn.writes(type)) {
            List<Object> places = places(insn, use);
            IntStream.range(0, places.size())
                    .forEach(part -> values.put(places.get(part), intern(List.of(result, part))));
        }
    }

    private Access access(Insn insn, int value) {
        if (insn.has(Field.RS1) && insn.operands().get(1) instanceof Imm offset) {
            int base =
                    value(
                            places(insn, new Use.Scalar(Field.RS1, (XReg) insn.operand(Field.RS1)))
                                    .getFirst());
            return new Access(base, offset.value(), insn.op().accessBytes(), value);
        }
        return new Access(-1, 0, 0, value);
    }

    private List<Object> places(Insn insn, Use use) {
        Field field = use.field();
        if (field == null) {
            return use == Implicit.MEMORY ? List.of() : List.of(use);
        }
        Reg register = insn.has(field) ? (Reg) insn.operand(field) : VReg.of(0);
        int size = use instanceof VectorGroup group ? group.end() - group.first() : 1;
        if (!code.virtual().contains(register)) {
            return partsOf(register, size);
        }
        int identity = identities.computeIfAbsent(register, unused -> identities.size());
        return IntStream.range(0, size)
                .<Object>mapToObj(part -> new Virtual(identity, part))
                .toList();
    }

    private static List<Object> partsOf(Reg register, int size) {
        if (register instanceof XReg) {
            return List.of(XReg.of(register.number()));
        }
        return IntStream.range(0, size)
                .<Object>mapToObj(part -> VReg.of(register.number() + part))
                .toList();
    }

    private int value(Object place) {
        return values.getOrDefault(place, intern(place));
    }

    private int intern(Object expression) {
        return expressions.computeIfAbsent(expression, unused -> expressions.size());
    }
}
