package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.tools.lab.call.Placement;
import org.riscv.intrinsics.tools.setup.ToolException;

/**
 * The calls that are costed, their size apart.
 *
 * @param offset the address of input and output, modulo 16
 */
public record Setting(int keyBits, int offset) {
    public Setting {
        if (keyBits != 128 && keyBits != 192 && keyBits != 256) {
            throw new ToolException("a key has 128, 192 or 256 bits, not " + keyBits);
        }
        if (offset < 0 || offset >= Placement.ALIGNMENT) {
            throw new ToolException("the offset must be from 0 to 15, not " + offset);
        }
    }
}
