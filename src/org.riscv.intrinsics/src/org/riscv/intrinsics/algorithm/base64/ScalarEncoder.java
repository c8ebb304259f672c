package org.riscv.intrinsics.algorithm.base64;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

/**
 * Two tables of 256 take a group's first and last byte as they are. The second also serves the
 * middle, by its low 6 bits.
 */
final class ScalarEncoder extends Base64Kernel {
    private static final int BY_LOW_BITS = 256;

    ScalarEncoder() {
        super("base64-encode-scalar", Base64Blocks.ENCODE);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] table = new byte[2 * BY_LOW_BITS];
        for (int i = 0; i < BY_LOW_BITS; i++) {
            table[i] = (byte) alphabet.charAt(i >> 2);
            table[BY_LOW_BITS + i] = (byte) alphabet.charAt(i & 63);
        }
        return table;
    }

    @Override
    protected void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table) {
        for (Unrolled loop = new Unrolled(asm, count, 2, 1); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] letters = new XReg[4 * loop.width()];
                for (int group = 0; group < loop.width(); group++) {
                    System.arraycopy(indexes(asm, code, in, 3 * group), 0, letters, 4 * group, 4);
                }
                for (int i = 0; i < letters.length; i++) {
                    asm.add(letters[i], letters[i], table);
                    asm.lbu(letters[i], letters[i], i % 4 == 0 ? 0 : BY_LOW_BITS);
                }
                for (int i = 0; i < letters.length; i++) {
                    asm.sb(letters[i], out, i);
                }
                asm.addi(in, in, 3 * loop.width());
                asm.addi(out, out, letters.length);
            }
        }
    }

    private static XReg[] indexes(KernelAssembler asm, Region code, XReg in, int offset) {
        XReg first = code.x("first");
        XReg second = code.x("second");
        XReg third = code.x("third");
        XReg last = code.x("last");
        XReg bits = code.x("bits");
        asm.lbu(first, in, offset);
        asm.lbu(third, in, offset + 1);
        asm.lbu(last, in, offset + 2);
        asm.slli(second, first, 4);
        asm.srli(bits, third, 4);
        asm.or(second, second, bits);
        asm.andi(second, second, 63);
        asm.slli(third, third, 2);
        asm.srli(bits, last, 6);
        asm.or(third, third, bits);
        asm.andi(third, third, 63);
        return new XReg[] {first, second, third, last};
    }
}
