package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.model.llvm.Disassembly;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A line of a listing, with the addresses of its instructions. A remark has none. */
record Line(long start, long end, String text) {
    static List<Line> of(Routine routine) {
        List<Line> lines = new ArrayList<>();
        int index = 0;
        for (Item item : routine.code().items()) {
            int end = index + linkedSize(routine, item, index);
            lines.add(
                    new Line(
                            (long) index * Insn.BYTES,
                            (long) end * Insn.BYTES,
                            Listing.line(item)));
            index = end;
        }
        return lines;
    }

    /** What a trace ran, by address. */
    static List<Line> of(Trace trace) {
        SortedMap<Long, Integer> words = new TreeMap<>();
        IntStream.range(0, trace.size())
                .forEach(at -> words.put(trace.pc(at), trace.instruction(at)));
        Iterator<String> texts = Disassembly.disassemble(words.values()).iterator();
        List<Line> lines = new ArrayList<>();
        for (long pc : words.keySet()) {
            lines.add(
                    new Line(
                            pc,
                            pc + 1,
                            "%+6d  %s"
                                    .formatted(pc - trace.pc(0), texts.next().replace('\t', ' '))));
        }
        return lines;
    }

    String mnemonic() {
        return text.replaceFirst("^\\s*([-+]\\d+\\s+)?(\\S*).*", "$2");
    }

    private static int linkedSize(Routine routine, Item item, int index) {
        return switch (item) {
            case Insn insn -> routine.binary().instructions().get(index).op() == insn.op() ? 1 : 2;
            case Item.LoadAddress load ->
                    new Code(List.of(load)).link(routine.tables()).instructions().size();
            default -> 0;
        };
    }
}
