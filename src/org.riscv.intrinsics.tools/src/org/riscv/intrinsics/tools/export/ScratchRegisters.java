package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.toSet;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.XReg;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Keeps exported code off t0 and t1, which HotSpot's macros may overwrite. */
final class ScratchRegisters {
    private static final List<XReg> SCRATCH = List.of(XReg.T0, XReg.T1);

    /** The numbers of the other registers that a stub need not save. */
    private static final List<Integer> SPARE = List.of(7, 28, 29, 30, 31, 17, 16, 15, 14, 13);

    private ScratchRegisters() {}

    /** What moves them to registers that the code does not use, as long as there are any. */
    static UnaryOperator<Code> avoidingThemIn(Code code) {
        Set<Integer> used =
                code.link().instructions().stream()
                        .flatMap(one -> one.operands().stream())
                        .filter(XReg.class::isInstance)
                        .map(one -> ((XReg) one).number())
                        .collect(toSet());
        Iterator<Integer> free = SPARE.stream().filter(number -> !used.contains(number)).iterator();
        Map<Integer, XReg> moved = new HashMap<>();
        for (XReg scratch : SCRATCH) {
            if (used.contains(scratch.number()) && free.hasNext()) {
                moved.put(scratch.number(), XReg.of(free.next()));
            }
        }
        // Registers that were one object stay one.
        IdentityHashMap<XReg, XReg> made = new IdentityHashMap<>();
        UnaryOperator<XReg> move =
                x ->
                        moved.containsKey(x.number())
                                ? made.computeIfAbsent(
                                        x,
                                        unused ->
                                                moved.get(x.number())
                                                        .as(
                                                                x.isNamed()
                                                                        ? x.name()
                                                                        : "tmp"
                                                                                + (x.number()
                                                                                        - XReg.T0
                                                                                                .number())))
                                : x;
        return any ->
                new Code(
                        any.items().stream()
                                .map(
                                        item ->
                                                switch (item) {
                                                    case Insn insn ->
                                                            new Insn(
                                                                    insn.op(),
                                                                    insn.operands().stream()
                                                                            .map(
                                                                                    one ->
                                                                                            one
                                                                                                            instanceof
                                                                                                            XReg
                                                                                                                    x
                                                                                                    ? move
                                                                                                            .apply(
                                                                                                                    x)
                                                                                                    : one)
                                                                            .toList(),
                                                                    insn.masked(),
                                                                    insn.origin());
                                                    case Item.LoadAddress load ->
                                                            new Item.LoadAddress(
                                                                    move.apply(load.register()),
                                                                    load.table(),
                                                                    load.origin());
                                                    default -> item;
                                                })
                                .toList());
    }
}
