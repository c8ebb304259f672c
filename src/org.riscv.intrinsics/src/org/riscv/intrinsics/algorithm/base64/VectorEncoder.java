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
    private static final int LAST_CAPITAL = 25;
    private static final int LAST_SMALL = 51;
    private static final VType TYPE = VType.of(Sew.E8, Lmul.M1);

    VectorEncoder() {
        super("base64-encode-v", Base64Blocks.ENCODE, Extension.V);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] offsets = new byte[16];
        for (int value = 0; value < alphabet.length(); value++) {
            offsets[Math.max(0, value - LAST_SMALL) + (value > LAST_CAPITAL ? 1 : 0)] =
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
        XReg lastCapital = asm.constant("lastCapital", LAST_CAPITAL);
        XReg lastSmall = asm.constant("lastSmall", LAST_SMALL);
        XReg one = asm.constant("one", 1);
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
                VReg isLater = code.v("isLater");
                VReg offset = code.v("offset");
                asm.vssubu(run, values[i], lastSmall);
                asm.vssubu(isLater, values[i], lastCapital);
                asm.vminu(isLater, isLater, one);
                asm.vadd(run, run, isLater);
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
