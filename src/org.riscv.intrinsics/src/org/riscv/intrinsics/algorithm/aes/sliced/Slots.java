package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/**
 * The integer registers of a {@link Circuit}. It needs them all, so those that are live in the mode
 * wait in scratch memory while it runs.
 */
final class Slots extends SlicedEmitter {
    final XReg[] all = new XReg[Circuit.SLOTS];

    /** The same under the names that circuits know them by. */
    final XReg[] wires = new XReg[Circuit.SLOTS];

    private final XReg[] live;
    private final int offset;
    private int unnamed = all.length;

    Slots(KernelAssembler asm, List<XReg> live) {
        super(asm);
        this.live = live.toArray(new XReg[0]);
        offset = asm.scratch(live.size() * Long.BYTES);
    }

    /**
     * Saves the live registers. The slots are then {@code first}, some from the pool, and those.
     * All but the planes are named by their numbers.
     */
    void fill(XReg... first) {
        int pooled = all.length - live.length;
        System.arraycopy(first, 0, all, 0, first.length);
        for (int i = Math.min(first.length, PLANES); i < all.length; i++) {
            String name = "wire" + i;
            all[i] =
                    i < first.length
                            ? first[i].as(name)
                            : i < pooled ? asm.pool().x(name) : live[i - pooled].as(name);
        }
        for (int i = 0; i < all.length; i++) {
            wires[i] = all[i].as("wire" + i);
        }
        storeWords(live, SP, offset);
    }

    /** Has {@link #alias} pass over the live registers, which have names already. */
    void keepLiveNames() {
        unnamed -= live.length;
    }

    /** Names a slot for what it holds between the circuit's runs, from the last slot down. */
    XReg alias(String name) {
        return all[--unnamed].as(name);
    }

    XReg[] aliases(String name, int count) {
        XReg[] registers = new XReg[count];
        for (int i = 0; i < count; i++) {
            registers[i] = alias(name + i);
        }
        return registers;
    }

    /** Loads what was saved of {@code spilled}. */
    void load(XReg register, XReg spilled) {
        asm.ld(register, SP, offsetOf(spilled));
    }

    /** Saves one of the live registers again. */
    void save(XReg register) {
        asm.sd(register, SP, offsetOf(register));
    }

    void restore() {
        loadWords(live, SP, offset);
    }

    /** Overwrites what was saved, which may include a counter. */
    void wipe() {
        clearWords(live.length, SP, offset);
    }

    private int offsetOf(XReg register) {
        int index = 0;
        while (live[index].number() != register.number()) {
            index++;
        }
        return offset + index * Long.BYTES;
    }
}
