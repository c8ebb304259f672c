package org.riscv.intrinsics.tools.export;

import org.apache.commons.lang3.ArrayUtils;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Gatherers;

/** What source text must spell out so that another assembler gives the linker's bytes. */
final class SourceLayout {
    private static final int ADDRESS_INSTRUCTIONS = 2;
    private static final int ROW_BYTES = 32;
    private static final int ROW_ELEMENTS = 16;

    private SourceLayout() {}

    /** The items that are branches which the linker turns into the opposite branch over a jump. */
    static BitSet farBranches(Code code) {
        List<Insn> linked = code.link().instructions();
        BitSet far = new BitSet();
        int next = 0;
        for (int i = 0; i < code.items().size(); i++) {
            Item item = code.items().get(i);
            if (item instanceof Insn insn) {
                far.set(i, linked.get(next).op() != insn.op());
                next += far.get(i) ? 2 : 1;
            } else if (item instanceof Item.LoadAddress) {
                next += ADDRESS_INSTRUCTIONS;
            }
        }
        return far;
    }

    /** A table's elements in hexadecimal, with commas between those of one row. */
    static List<String> rows(Table table) {
        byte[] bytes = table.bytes().clone();
        int size = table.elementBytes();
        List<String> elements = new ArrayList<>();
        for (int at = 0; at < bytes.length; at += size) {
            ArrayUtils.reverse(bytes, at, at + size);
            elements.add("0x" + HexFormat.of().formatHex(bytes, at, at + size));
        }
        return elements.stream()
                .gather(Gatherers.windowFixed(Math.min(ROW_ELEMENTS, ROW_BYTES / size)))
                .map(row -> String.join(", ", row))
                .toList();
    }
}
