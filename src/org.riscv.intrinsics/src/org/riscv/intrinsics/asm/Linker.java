package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Gives labels and tables their places. A conditional branch that can't reach its label becomes the
 * opposite branch over a jump, so code may span the 1 MiB that a jump reaches.
 */
final class Linker {
    private final Code code;
    private final @Nullable Map<Table, Long> tableAddresses;
    private final Map<Label, Integer> labels = new HashMap<>();
    private final Map<Table, Integer> tables = new LinkedHashMap<>();
    private final BitSet farBranches = new BitSet();
    private final ArrayList<Insn> output = new ArrayList<>();

    Linker(Code code, @Nullable Map<Table, Long> tableAddresses) {
        this.code = code;
        this.tableAddresses = tableAddresses;
    }

    Binary link() {
        int[] offsets = layOut();
        while (lengthenBranches(offsets)) {
            offsets = layOut();
        }
        int size = offsets[offsets.length - 1];
        output.ensureCapacity(size / Insn.BYTES);
        if (tableAddresses == null) {
            for (Table table : code.tables()) {
                size = (size + Table.ALIGNMENT - 1) & -Table.ALIGNMENT;
                tables.put(table, size);
                size += table.size();
            }
        }
        for (int i = 0; i < code.items().size(); i++) {
            resolve(code.items().get(i), offsets[i], farBranches.get(i));
        }
        return new Binary(image(size), List.copyOf(output), labels);
    }

    /** The offset of each item, and of the end. */
    private int[] layOut() {
        labels.clear();
        int[] offsets = new int[code.items().size() + 1];
        for (int i = 0; i < code.items().size(); i++) {
            Item item = code.items().get(i);
            int count = 0;
            if (item instanceof Insn) {
                count = farBranches.get(i) ? 2 : 1;
            } else if (item instanceof Item.LoadAddress load) {
                count = addressLoad(load, 0).size();
            } else if (item instanceof Item.Bind bind
                    && labels.put(bind.label(), offsets[i]) != null) {
                throw new AssemblyException("label " + bind.label() + " is bound twice");
            }
            offsets[i + 1] = offsets[i] + count * Insn.BYTES;
        }
        return offsets;
    }

    private boolean lengthenBranches(int[] offsets) {
        boolean changed = false;
        for (int i = 0; i < code.items().size(); i++) {
            if (code.items().get(i) instanceof Insn insn
                    && insn.op().format() == Format.BRANCH
                    && insn.operands().getLast() instanceof Label target
                    && !farBranches.get(i)
                    && !Field.BRANCH_OFFSET.fits(offsetOf(target) - offsets[i])) {
                farBranches.set(i);
                changed = true;
            }
        }
        return changed;
    }

    private void resolve(Item item, int offset, boolean far) {
        if (item instanceof Item.LoadAddress load) {
            output.addAll(addressLoad(load, tables.getOrDefault(load.table(), 0) - offset));
        } else if (item instanceof Insn insn) {
            Label target = insn.target();
            if (target == null) {
                output.add(insn);
            } else if (far) {
                Insn opposite =
                        new Insn(insn.op().negated(), insn.operands(), false, insn.origin());
                output.add(opposite.withTarget(new Imm(2 * Insn.BYTES)));
                Imm distance = new Imm(offsetOf(target) - offset - Insn.BYTES);
                output.add(new Insn(Op.JAL, List.of(XReg.ZERO, distance), false, insn.origin()));
            } else {
                output.add(insn.withTarget(new Imm(offsetOf(target) - offset)));
            }
        }
    }

    private List<Insn> addressLoad(Item.LoadAddress load, int distance) {
        List<Insn> sequence = new ArrayList<>();
        PseudoInstructions asm =
                new PseudoInstructions() {
                    @Override
                    public void emit(Op op, Operand... operands) {
                        sequence.add(new Insn(op, List.of(operands), false, load.origin()));
                    }
                };
        if (tableAddresses == null) {
            int low = distance << 20 >> 20;
            asm.auipc(load.register(), (distance - low) >>> 12);
            asm.addi(load.register(), load.register(), low);
        } else {
            Long address = tableAddresses.get(load.table());
            asm.li(load.register(), Objects.requireNonNull(address, load.table().name()));
        }
        return sequence;
    }

    private int offsetOf(Label label) {
        Integer offset = labels.get(label);
        if (offset == null) {
            throw new AssemblyException("label " + label + " is never bound");
        }
        return offset;
    }

    private byte[] image(int size) {
        ByteBuffer image = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        for (Insn insn : output) {
            image.putInt(insn.encode());
        }
        for (Map.Entry<Table, Integer> table : tables.entrySet()) {
            image.put(table.getValue(), table.getKey().bytes());
        }
        return image.array();
    }
}
