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
 * A lane for each group. A byte less a bias falls into one of 16 buckets, of about 4.5 values each
 * but for the last. The bias and the width are such that the letters in a bucket are consecutive
 * and reach one of its ends. So one addend turns them into their values, and another takes just
 * them below 64. All but the two gathers is arithmetic, for which most cores have two pipes.
 */
final class VectorDecoder extends Base64Kernel {
    private static final int BUCKETS = 16;
    private static final int VALUES = 64;

    /** In 256ths, the buckets for each value. A search found it, with the biases. */
    private static final int SCALE = 57;

    private static final int PLAIN_BIAS = 39;
    private static final int URL_BIAS = 37;

    /** Where the table has its bias, after the two addends of each bucket. */
    private static final int BIAS = 2 * BUCKETS;

    private static final VType TYPE = VType.of(Sew.E8, Lmul.M1);

    VectorDecoder() {
        super("base64-decode-v", Base64Blocks.DECODE, Extension.V);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] table = new byte[2 * BIAS];
        table[BIAS] = (byte) (alphabet.contains("/") ? PLAIN_BIAS : URL_BIAS);
        int bucket = -1;
        boolean startsWithLetter = false;
        boolean wasLetter = false;
        for (int biased = 0; biased < 1 << Byte.SIZE; biased++) {
            int value = alphabet.indexOf((biased + table[BIAS]) & 0xff);
            if (Math.min((biased * SCALE) >> Byte.SIZE, BUCKETS - 1) > bucket) {
                startsWithLetter = value >= 0;
                table[++bucket] = (byte) (VALUES - biased);
            }
            if (value >= 0) {
                table[BUCKETS + bucket] = (byte) (value - biased);
                if (startsWithLetter || !wasLetter) {
                    table[bucket] = (byte) ((startsWithLetter ? VALUES - 1 : 0) - biased);
                }
            }
            wasLetter = value >= 0;
        }
        return table;
    }

    @Override
    protected void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table) {
        Label done = asm.label("done");
        XReg bias = asm.pool().x("bias");
        XReg firstWrong = asm.pool().x("firstWrong");
        asm.beqz(count, done);
        asm.comment("MIME's decoder calls at each byte of a line break.");
        asm.lbu(bias, in, 0);
        asm.sltiu(bias, bias, ' ');
        asm.bnez(bias, done);
        asm.lbu(bias, table, BIAS);
        VReg[] tables = asm.pool().vs("table", 2, Lmul.M1);
        VReg[] letters = asm.pool().vs("letters", 4, Lmul.M1);
        VReg worst = asm.pool().v("worst");
        asm.vsetivli(XReg.ZERO, BUCKETS, TYPE);
        asm.vle8(tables[0], table);
        asm.addi(table, table, BUCKETS);
        asm.vle8(tables[1], table);
        asm.pool().free(table);
        XReg scale = asm.constant("scale", SCALE);
        XReg last = asm.constant("lastBucket", BUCKETS - 1);
        XReg most = asm.constant("most", VALUES - 1);
        XReg[] powers = {
            asm.constant("four", 4), asm.constant("sixteen", 16), asm.constant("sixtyFour", VALUES)
        };
        try (Strips strips = new Strips(asm, count, TYPE)) {
            try (Region code = asm.scheduled()) {
                asm.vlseg(4, Sew.E8, letters[0], in);
                for (int i = 0; i < letters.length; i++) {
                    VReg bucket = code.v("bucket");
                    VReg test = i == 0 ? worst : code.v("test");
                    VReg offset = code.v("offset");
                    asm.vsub(letters[i], letters[i], bias);
                    asm.vmulhu(bucket, letters[i], scale);
                    asm.vminu(bucket, bucket, last);
                    asm.vrgather(test, tables[0], bucket);
                    asm.vrgather(offset, tables[1], bucket);
                    asm.vadd(test, test, letters[i]);
                    asm.vadd(letters[i], letters[i], offset);
                    if (i > 0) {
                        asm.vmaxu(worst, worst, test);
                    }
                }
                VReg isWrong = code.v("isWrong");
                asm.vmsgtu(isWrong, worst, most);
                asm.vfirst(firstWrong, isWrong);
                for (int i = 0; i < 3; i++) {
                    VReg next = i < 2 ? code.v("next") : letters[3];
                    if (i < 2) {
                        asm.vsrl(next, letters[i + 1], 4 - 2 * i);
                    }
                    asm.vmadd(letters[i], powers[i], next);
                }
            }
            Label whole = asm.label("whole");
            asm.bltz(firstWrong, whole);
            asm.vsetvli(strips.length(), firstWrong, TYPE);
            asm.li(count, 0);
            asm.bind(whole);
            asm.vsseg3e8(letters[0], out);
            strips.advance(4, in);
            strips.advance(3, out);
        }
        asm.bind(done);
    }
}
