package org.riscv.intrinsics.algorithm.base64;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * A table gives each letter's value, or -1. Three groups are tested at once, and then those that
 * are left one by one.
 */
final class ScalarDecoder extends Base64Kernel {
    ScalarDecoder() {
        super("base64-decode-scalar", Base64Blocks.DECODE);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] values = new byte[256];
        for (int letter = 0; letter < values.length; letter++) {
            values[letter] = (byte) alphabet.indexOf(letter);
        }
        return values;
    }

    @Override
    protected void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table) {
        for (int width : new int[] {3, 1}) {
            try (RegisterPool.Scope scope = asm.pool().scope()) {
                XReg[] groups = asm.pool().xs("group", width);
                XReg any = asm.pool().x("any");
                Label fewer = asm.label("fewer");
                asm.sltiu(any, count, width);
                asm.bnez(any, fewer);
                Label again = asm.here("next_groups");
                try (Region code = asm.scheduled()) {
                    for (int i = 0; i < width; i++) {
                        join(asm, code, groups[i], in, 4 * i, table);
                        asm.or(any, any, groups[i]);
                    }
                }
                asm.bltz(any, fewer);
                try (Region region = asm.scheduled()) {
                    for (int at = 3 * width - 1; at >= 0; at--) {
                        asm.sb(groups[at / 3], out, at);
                        if (at % 3 != 0) {
                            asm.srli(groups[at / 3], groups[at / 3], Byte.SIZE);
                        }
                    }
                    asm.addi(in, in, 4 * width);
                    asm.addi(out, out, 3 * width);
                    asm.addi(count, count, -width);
                    asm.sltiu(any, count, width);
                }
                asm.beqz(any, again);
                asm.bind(fewer);
            }
        }
    }

    /** A group's 24 bits, or a negative number. */
    private static void join(
            KernelAssembler asm, Region code, XReg group, XReg in, int offset, XReg table) {
        for (int i = 3; i >= 0; i--) {
            XReg value = i == 3 ? group : code.x("value");
            asm.lbu(value, in, offset + i);
            asm.add(value, value, table);
            asm.lb(value, value, 0);
            if (i < 3) {
                asm.slli(value, value, 6 * (3 - i));
                asm.or(group, group, value);
            }
        }
    }
}
