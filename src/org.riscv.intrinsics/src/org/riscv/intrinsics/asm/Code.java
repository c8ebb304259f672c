package org.riscv.intrinsics.asm;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A program before linking: its labels and tables have no addresses yet. */
public record Code(List<Item> items) {
    public Code {
        items = List.copyOf(items);
    }

    /** The tables that it uses, each once, in the order of first use. */
    public List<Table> tables() {
        Set<Table> tables = new LinkedHashSet<>();
        for (Item item : items) {
            if (item instanceof Item.LoadAddress load) {
                tables.add(load.table());
            }
        }
        return List.copyOf(tables);
    }

    /**
     * The integer registers that it writes, other than zero, in order and under their ABI names.
     */
    public List<XReg> written() {
        BitSet numbers = new BitSet();
        for (Item item : items) {
            XReg register = item instanceof Insn insn ? insn.written() : null;
            if (item instanceof Item.LoadAddress load) {
                register = load.register();
            }
            if (register != null) {
                numbers.set(register.number());
            }
        }
        List<XReg> registers = new ArrayList<>();
        for (int n = numbers.nextSetBit(1); n > 0; n = numbers.nextSetBit(n + 1)) {
            registers.add(XReg.of(n));
        }
        return registers;
    }

    /**
     * Links it as one position-independent piece, with the tables after the last instruction. Load
     * it at a multiple of {@link Table#ALIGNMENT}.
     */
    public Binary link() {
        return new Linker(this, null).link();
    }

    /** Links it against tables that are already in memory. The code itself may be put anywhere. */
    public Binary link(Map<Table, Long> tableAddresses) {
        return new Linker(this, tableAddresses).link();
    }
}
