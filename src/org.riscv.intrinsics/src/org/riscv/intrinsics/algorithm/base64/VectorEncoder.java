package org.riscv.intrinsics.algorithm.base64;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/**
 * A lane for each group. The alphabet is 14 runs of letters, if each digit counts as one, and a
 * gather finds what to add in a value's run.
 */
final class VectorEncoder extends Base64Kernel {
    /** A value times this reaches 256 just after the capitals, and 512 after the small letters. */
    private static final int SCALE = 10;

    /** From the last small letter on, each value has its own run. */
    private static final int BEFORE_LAST_SMALL = 50;

    private static final VType TYPE = VType.of(Sew.E8, Lmul.M1);

    VectorEncoder() {
        super("base64-encode-v", Base64Blocks.ENCODE, Extension.V);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] offsets = new byte[16];
        for (int value = 0; value < alphabet.length(); value++) {
            offsets[Math.max((value * SCALE) >> Byte.SIZE, value - BEFORE_LAST_SMALL)] =
                    (byte) (alphabet.charAt(value) - value);
        }
        return offsets;
    }

    @Override
    protected void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table) {
        Label done = asm.label("done");
        asm.beqz(count, done);
        VReg offsets = asm.pool().v("offsets");
        VReg[] bytes = asm.pool().vs("bytes", 3, Lmul.M1);
        VReg[] values = asm.pool().vs("values", 4, Lmul.M1);
        asm.vsetivli(XReg.ZERO, 16, TYPE);
        asm.vle8(offsets, table);
        XReg low = asm.constant("lowBits", 63);
        XReg scale = asm.constant("scale", SCALE);
        XReg before = asm.constant("beforeLastSmall", BEFORE_LAST_SMALL);
        XReg[] powers = {asm.constant("sixteen", 16), asm.constant("four", 4)};
        try (Strips strips = new Strips(asm, count, TYPE);
                Region code = asm.scheduled()) {
            asm.vlseg3e8(bytes[0], in);
            for (int i = 0; i < values.length; i++) {
                if (i < 3) {
                    asm.vsrl(values[i], bytes[i], 2 * (i + 1));
                }
                if (i == 1 || i == 2) {
                    asm.vmacc(values[i], powers[i - 1], bytes[i - 1]);
                }
                if (i > 0) {
                    asm.vand(values[i], i < 3 ? values[i] : bytes[2], low);
                }
                VReg run = code.v("run");
                VReg letterCase = code.v("letterCase");
                VReg offset = code.v("offset");
                asm.vssubu(run, values[i], before);
                asm.vmulhu(letterCase, values[i], scale);
                asm.vmaxu(run, run, letterCase);
                asm.vrgather(offset, offsets, run);
                asm.vadd(values[i], values[i], offset);
            }
            asm.vsseg(4, Sew.E8, values[0], out);
            strips.advance(3, in);
            strips.advance(4, out);
        }
        asm.bind(done);
    }
}
