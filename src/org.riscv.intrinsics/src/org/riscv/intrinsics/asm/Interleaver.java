package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/**
 * Weaves chains of dependent instructions together, so that an in-order core finds something to
 * issue in each slot. It follows a fixed pattern and knows nothing of registers: chains that
 * overlap in that pattern must not disturb each other.
 */
public final class Interleaver {
    private final PseudoInstructions target;
    private final List<Chain> chains = new ArrayList<>();
    private int steps;

    public Interleaver(PseudoInstructions target) {
        this.target = target;
    }

    /** Starts a chain. Its instructions are held back until the chains are woven. */
    public Chain chain() {
        Chain chain = new Chain();
        chains.add(chain);
        return chain;
    }

    /**
     * Emits the chains as a software pipeline, each one step behind the one before. That mixes the
     * kinds of instruction, which suits a core whose pipes differ.
     */
    public void staggered() {
        for (int time = 0; time < chains.size() + steps; time++) {
            for (int i = Math.min(time, chains.size() - 1); i >= 0 && time - i < steps; i--) {
                chains.get(i).release(time - i);
            }
        }
    }

    /**
     * Emits the chains {@code width} at a time: the first step of each, then the second, and so on.
     */
    public void inLockstep(int width) {
        for (int first = 0; first < chains.size(); first += width) {
            for (int step = 0; step < steps; step++) {
                for (int i = first; i < Math.min(first + width, chains.size()); i++) {
                    chains.get(i).release(step);
                }
            }
        }
    }

    private record Held(Op op, Operand[] operands) {}

    /** Instructions that keep their order, one to a step. */
    public final class Chain extends VectorInstructions {
        private final List<@Nullable Held> held = new ArrayList<>();

        private Chain() {}

        @Override
        public void emit(Op op, Operand... operands) {
            held.add(new Held(op, operands));
            steps = Math.max(steps, held.size());
        }

        /** Leaves steps empty, so that the next instruction is step number {@code step}. */
        public void waitUntil(int step) {
            while (held.size() < step) {
                held.add(null);
            }
        }

        private void release(int index) {
            Held step = index < held.size() ? held.get(index) : null;
            if (step != null) {
                target.emit(step.op, step.operands);
            }
        }
    }
}
