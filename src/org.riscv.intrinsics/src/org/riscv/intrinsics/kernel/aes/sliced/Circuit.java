package org.riscv.intrinsics.kernel.aes.sliced;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A straight line of AND and XOR gates from 8 bits to 8 bits, with each wire assigned to a slot
 * that stands for a register. Bit i starts and ends in slot i.
 */
final class Circuit {
    /** The slots that a circuit may use: every integer register of a kernel but one. */
    static final int SLOTS = 25;

    private static final int BITS = Byte.SIZE;

    /** A gate, whose three numbers are wires or slots. */
    record Gate(boolean isAnd, int result, int left, int right) {}

    private final List<Gate> gates = new ArrayList<>();

    /**
     * Reads gates such as {@code t0=x4^x2} and {@code y7=t9&t3}. The inputs are x0 to x7, least bit
     * first, the outputs y0 to y7, and the other wires t0, t1 and so on.
     */
    Circuit(String text) {
        List<Gate> wired = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(text);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int equals = word.indexOf('=');
            int and = word.indexOf('&');
            int operator = Math.max(and, word.indexOf('^'));
            wired.add(
                    new Gate(
                            and >= 0,
                            wire(word, 0, equals),
                            wire(word, equals + 1, operator),
                            wire(word, operator + 1, word.length())));
        }
        assignSlots(wired);
    }

    /** The gates in order, on slots. */
    List<Gate> gates() {
        return gates;
    }

    /** Emits the gates on integer registers. */
    void emit(Assembler asm, XReg[] slots) {
        for (Gate gate : gates) {
            if (gate.isAnd()) {
                asm.and(slots[gate.result()], slots[gate.left()], slots[gate.right()]);
            } else {
                asm.xor(slots[gate.result()], slots[gate.left()], slots[gate.right()]);
            }
        }
    }

    /** Numbers the inputs first, then the outputs, then the rest. */
    private static int wire(String word, int from, int to) {
        return "xyt".indexOf(word.charAt(from)) * BITS + Integer.parseInt(word, from + 1, to, 10);
    }

    private static boolean isOutput(int wire) {
        return wire >= BITS && wire < 2 * BITS;
    }

    private void assignSlots(List<Gate> wired) {
        int end = wired.size();
        int[] lastUse = new int[BITS + end];
        int[] outputTime = new int[BITS];
        for (int time = 0; time < end; time++) {
            Gate gate = wired.get(time);
            lastUse[gate.left()] = time;
            lastUse[gate.right()] = time;
            if (isOutput(gate.result())) {
                outputTime[gate.result() - BITS] = time;
            }
        }
        int[] slotOf = new int[lastUse.length];
        int[] busyUntil = new int[SLOTS];
        for (int bit = 0; bit < BITS; bit++) {
            slotOf[bit] = bit;
            busyUntil[bit] = lastUse[bit];
            lastUse[BITS + bit] = end;
        }
        for (int time = 0; time < end; time++) {
            Gate gate = wired.get(time);
            int wire = gate.result();
            int slot =
                    isOutput(wire)
                            ? wire - BITS
                            : freeSlot(busyUntil, outputTime, time, lastUse[wire]);
            if (slot == SLOTS || busyUntil[slot] > time) {
                throw new IllegalArgumentException("no slot is free for gate " + time);
            }
            slotOf[wire] = slot;
            busyUntil[slot] = lastUse[wire];
            gates.add(new Gate(gate.isAnd(), slot, slotOf[gate.left()], slotOf[gate.right()]));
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
