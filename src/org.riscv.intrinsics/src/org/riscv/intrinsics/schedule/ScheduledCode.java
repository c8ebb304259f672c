package org.riscv.intrinsics.schedule;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.cpu.Core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Straight-line code as it was written, and as it is emitted. To run it n times is to run the
 * prologue, the body n - 1 times, and the epilogue. Unless it is pipelined, the first is empty and
 * the other two are the same.
 *
 * @param type the vtype at its start
 * @param spare the registers that the virtual ones may have been given
 * @param allocated in the written order, with real registers
 */
public record ScheduledCode(
        VType type,
        List<Item> written,
        Set<Reg> virtual,
        List<Reg> spare,
        List<Item> allocated,
        List<Item> prologue,
        List<Item> body,
        List<Item> epilogue) {
    /** What to heed besides the core's description. */
    public enum Manner {
        /**
         * Where there is a choice, neighbours can issue together, so the order holds up when a
         * stall has shifted the pairs. What needs a certain pipe leads its pair.
         */
        SPACED,
        /**
         * Accesses that are written in a row stay in a row. A core that writes back in order then
         * waits once for them all.
         */
        RUNS
    }

    /**
     * Allocates its registers and orders it.
     *
     * @param overlap how many of its first instructions join the turn before
     * @param manner of a loop that is pipelined, none
     */
    public static ScheduledCode of(
            Core core,
            VType type,
            List<Item> written,
            Set<Reg> virtual,
            List<Reg> free,
            int overlap,
            Set<Manner> manner) {
        List<Reg> spare = virtual.isEmpty() ? List.of() : unmentioned(free, written, virtual, type);
        List<Item> real = virtual.isEmpty() ? written : Allocator.assign(written, virtual, spare);
        List<Node> nodes = nodes(real, type, core);
        for (int i = 1; !manner.isEmpty() && i < nodes.size(); i++) {
            Node node = nodes.get(i);
            node.follows =
                    manner.contains(Manner.RUNS) && node.base >= 0 && nodes.get(i - 1).base >= 0;
            node.keepsDistance = manner.contains(Manner.SPACED);
        }
        List<Node> once = ListScheduler.order(nodes, core);
        List<Node> early = once.subList(0, Math.min(overlap, once.size()));
        List<Node> rest = once.subList(early.size(), once.size());
        List<Node> turn = new ArrayList<>(rest);
        turn.addAll(early);
        List<Node> body = early.isEmpty() ? once : ListScheduler.order(turn, core);
        List<Item> ordered = items(body);
        return new ScheduledCode(
                type,
                written,
                virtual,
                spare,
                real,
                items(early),
                ordered,
                early.isEmpty() ? ordered : items(rest));
    }

    /** The vtype after an instruction. */
    public static VType after(Insn insn, VType before) {
        return insn.op() == Op.VSETVLI || insn.op() == Op.VSETIVLI
                ? (VType) insn.operand(Field.VTYPE)
                : before;
    }

    /** What the pool has got back may still be in use before that point. */
    private static List<Reg> unmentioned(
            List<Reg> free, List<Item> items, Set<Reg> virtual, VType start) {
        BitSet mentioned = new BitSet();
        VType type = start;
        for (Item item : items) {
            if (item instanceof Insn insn) {
                List<Use> uses = new ArrayList<>();
                for (List<Use> some : List.of(insn.reads(type), insn.writes(type))) {
                    for (Use use : some) {
                        Field field = use.field();
                        if (field == null
                                || !insn.has(field)
                                || !virtual.contains(insn.operand(field))) {
                            uses.add(use);
                        }
                    }
                }
                for (int register : Node.registers(uses)) {
                    mentioned.set(register);
                }
                type = after(insn, type);
            }
        }
        List<Reg> spare = new ArrayList<>();
        for (Reg register : free) {
            int first = register.number() + (register instanceof VReg ? Node.VECTORS : 0);
            int size = register instanceof VReg ? start.lmul().registers() : 1;
            if (mentioned.get(first, first + size).isEmpty()) {
                spare.add(register);
            }
        }
        return spare;
    }

    /** A comment goes with the instruction after it. */
    private static List<Node> nodes(List<Item> items, VType start, Core core) {
        List<Node> nodes = new ArrayList<>();
        VType type = start;
        int first = 0;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Insn insn) {
                nodes.add(
                        new Node(
                                first == i ? List.of(item) : items.subList(first, i + 1),
                                type,
                                core));
                first = i + 1;
                type = after(insn, type);
            } else if (!(item instanceof Item.Comment)) {
                throw Node.refusal(item);
            }
        }
        return nodes;
    }

    private static List<Item> items(List<Node> nodes) {
        List<Item> items = new ArrayList<>();
        for (Node node : nodes) {
            items.addAll(node.items);
        }
        return items;
    }
}
