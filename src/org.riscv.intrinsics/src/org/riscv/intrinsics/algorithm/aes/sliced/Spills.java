package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/** The registers of a mode, which wait in scratch memory while a circuit needs them all. */
final class Spills {
    private final KernelAssembler asm;
    private final XReg[] live;
    private final int offset;

    Spills(KernelAssembler asm, List<XReg> live) {
        this.asm = asm;
        this.live = live.toArray(new XReg[0]);
        offset = asm.scratch(live.size() * Long.BYTES);
    }

    /** Saves them, and fills the slots from number {@code first} on with them and from the pool. */
    void lend(XReg[] slots, int first) {
        int pooled = slots.length - live.length;
        for (int i = first; i < slots.length; i++) {
            String name = "wire" + i;
            slots[i] = i < pooled ? asm.pool().x(name) : live[i - pooled].as(name);
        }
        for (XReg register : live) {
            asm.sd(register, SP, offsetOf(register));
        }
    }

    /** Loads what was saved of {@code spilled}, and gives the register that now has it. */
    XReg load(XReg register, XReg spilled) {
        asm.ld(register, SP, offsetOf(spilled));
        return register;
    }

    /** Replaces what was saved of {@code spilled}. */
    void store(XReg value, XReg spilled) {
        asm.sd(value, SP, offsetOf(spilled));
    }

    void restore() {
        for (XReg register : live) {
            load(register, register);
        }
    }

    /** Overwrites what was saved, which may include a counter. */
    void wipe() {
        for (XReg register : live) {
            store(XReg.ZERO, register);
        }
    }

    private int offsetOf(XReg register) {
        int index = 0;
        while (live[index].number() != register.number()) {
            index++;
        }
        return offset + index * Long.BYTES;
    }
}
