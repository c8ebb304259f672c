package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Masks in scratch memory, since no register is free to address a table during the rounds. */
final class Constants extends SlicedEmitter {
    private static final int IN_FLIGHT = 8;

    private final long[] values;
    private final int offset;

    /** Emits the code that copies them there from a table. */
    Constants(KernelAssembler asm, String name, long... values) {
        super(asm);
        this.values = values;
        offset = asm.scratch(values.length * Long.BYTES);
        try (var scope = asm.pool().scope()) {
            XReg table = asm.pool().x("table");
            XReg[] masks = asm.pool().xs("mask", IN_FLIGHT);
            asm.la(
                    table,
                    Table.ofLongs(name, values)
                            .definedAs(
                                    "The masks by which bits are moved within and between"
                                            + " planes."));
            try (var region = asm.scheduled()) {
                for (int i = 0; i < values.length; i++) {
                    asm.ld(masks[i % IN_FLIGHT], table, i * Long.BYTES);
                    asm.sd(masks[i % IN_FLIGHT], SP, offset + i * Long.BYTES);
                }
            }
        }
    }

    /** Loads one of the values, and gives its register back. */
    XReg load(XReg register, long value) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == value) {
                asm.ld(register, SP, offset + i * Long.BYTES);
                return register;
            }
        }
        throw new AssemblyException(Long.toHexString(value) + " is not among the constants");
    }
}
