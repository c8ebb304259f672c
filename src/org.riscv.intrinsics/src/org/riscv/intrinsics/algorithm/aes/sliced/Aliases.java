package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.asm.XReg;

/** Names the slots of a circuit for what they hold between its runs, from the last slot down. */
final class Aliases {
    private final XReg[] slots;
    private int unnamed;

    /** It passes over the last {@code kept} slots, which have names already. */
    Aliases(XReg[] slots, int kept) {
        this.slots = slots;
        unnamed = slots.length - kept;
    }

    XReg x(String name) {
        return slots[--unnamed].as(name);
    }

    XReg[] xs(String name, int count) {
        XReg[] registers = new XReg[count];
        for (int i = 0; i < count; i++) {
            registers[i] = x(name + i);
        }
        return registers;
    }
}
