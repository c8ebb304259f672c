package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A straight line of gates between at most 8 inputs and 8 outputs, with each wire assigned to a
 * slot that stands for a register. Input i starts in slot i, and output i ends there. An input
 * whose slot has no output is kept.
 */
final class Circuit {
    /** The slots that a circuit may use: every integer register of a kernel but one. */
    static final int SLOTS = 25;

    private static final int BITS = Byte.SIZE;

    /** The signs of the gates, and their instructions. */
    private static final String SIGNS = "^&|<>";

    private static final List<Op> OPS = List.of(Op.XOR, Op.AND, Op.OR, Op.SLLI, Op.SRLI);

    /** A gate, whose three numbers are wires or slots. A shift has its distance on the right. */
    record LogicGate(Op op, int result, int left, int right) {
        boolean shifts() {
            return op == Op.SLLI || op == Op.SRLI;
        }

        void emit(Assembler asm, XReg[] slots) {
            asm.emit(op, slots[result], slots[left], shifts() ? new Imm(right) : slots[right]);
        }
    }

    private final List<LogicGate> gates = new ArrayList<>();

    /**
     * Reads gates such as {@code t0=x4^x2}, {@code y7=t9&t3} and {@code t1=x0>3}. The inputs are x0
     * to x7, least bit first, the outputs y0 to y7, and the other wires t0, t1 and so on.
     */
    Circuit(String text) {
        List<LogicGate> wired = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(text);
        while (words.hasMoreTokens()) {
            wired.add(gate(words.nextToken()));
        }
        assignSlots(wired);
    }

    /** The gates in order, on slots. */
    List<LogicGate> gates() {
        return gates;
    }

    /** Emits the gates on integer registers. */
    void emit(Assembler asm, XReg[] slots) {
        for (LogicGate gate : gates) {
            gate.emit(asm, slots);
        }
    }

    private static LogicGate gate(String word) {
        int equals = word.indexOf('=');
        int sign = equals;
        while (SIGNS.indexOf(word.charAt(sign)) < 0) {
            sign++;
        }
        Op op = OPS.get(SIGNS.indexOf(word.charAt(sign)));
        int right = wire(word, sign + 1, word.length());
        return new LogicGate(op, wire(word, 0, equals), wire(word, equals + 1, sign), right);
    }

    /** Numbers the inputs first, then the outputs, then the rest. A distance stands for itself. */
    private static int wire(String word, int from, int to) {
        if (Character.isDigit(word.charAt(from))) {
            return Integer.parseInt(word, from, to, 10);
        }
        return "xyt".indexOf(word.charAt(from)) * BITS + Integer.parseInt(word, from + 1, to, 10);
    }

    private static boolean isOutput(int wire) {
        return wire >= BITS && wire < 2 * BITS;
    }

    private void assignSlots(List<LogicGate> wired) {
        int end = wired.size();
        int[] lastUse = new int[2 * BITS + end];
        int[] outputTime = new int[BITS];
        Arrays.fill(outputTime, end);
        for (int time = 0; time < end; time++) {
            LogicGate gate = wired.get(time);
            lastUse[gate.left()] = time;
            if (!gate.shifts()) {
                lastUse[gate.right()] = time;
            }
            if (isOutput(gate.result())) {
                outputTime[gate.result() - BITS] = time;
            }
        }
        int[] slotOf = new int[lastUse.length];
        int[] busyUntil = new int[SLOTS];
        for (int bit = 0; bit < BITS; bit++) {
            slotOf[bit] = bit;
            busyUntil[bit] = lastUse[bit] > 0 && outputTime[bit] == end ? end : lastUse[bit];
            lastUse[BITS + bit] = end;
        }
        for (int time = 0; time < end; time++) {
            LogicGate gate = wired.get(time);
            int wire = gate.result();
            int dead = lastUse[wire];
            int slot = isOutput(wire) ? wire - BITS : freeSlot(busyUntil, outputTime, time, dead);
            if (slot == SLOTS || busyUntil[slot] > time) {
                throw new IllegalArgumentException("no slot is free for gate " + time);
            }
            slotOf[wire] = slot;
            busyUntil[slot] = dead;
            int right = gate.shifts() ? gate.right() : slotOf[gate.right()];
            gates.add(new LogicGate(gate.op(), slot, slotOf[gate.left()], right));
        }
    }

    /** Prefers the slot whose output comes soonest after the wire is dead. Gives SLOTS for none. */
    private static int freeSlot(int[] busyUntil, int[] outputTime, int now, int lastUse) {
        int best = -1;
        for (int slot = 0; slot < BITS; slot++) {
            if (busyUntil[slot] <= now
                    && outputTime[slot] >= lastUse
                    && (best < 0 || outputTime[slot] < outputTime[best])) {
                best = slot;
            }
        }
        if (best >= 0) {
            return best;
        }
        int slot = BITS;
        while (slot < SLOTS && busyUntil[slot] > now) {
            slot++;
        }
        return slot;
    }
}
