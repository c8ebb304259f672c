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
 * A lane for each group. A letter's high nibble names its row, and gives a bit and what to add. Its
 * low nibble gives the bits of the rows in which that is no letter. Only the last letter does not
 * follow its row's rule.
 */
final class VectorDecoder extends Base64Kernel {
    private static final int NIBBLES = 16;
    private static final int LAST_LETTER = 3 * NIBBLES;
    private static final VType TYPE = VType.of(Sew.E8, Lmul.M1);

    VectorDecoder() {
        super("base64-decode-v", Base64Blocks.DECODE, Extension.V);
    }

    @Override
    protected byte[] table(String alphabet) {
        byte[] table = new byte[4 * NIBBLES];
        for (int letter = 0; letter < NIBBLES * NIBBLES; letter++) {
            int row = letter / NIBBLES;
            int value = alphabet.indexOf(letter);
            // Rows outside ASCII share the bit of row 0, which has no letter either.
            table[row] = (byte) (row < Byte.SIZE ? 1 << row : 1);
            if (value < 0) {
                table[NIBBLES + letter % NIBBLES] |= table[row];
            } else if (value < 63) {
                table[2 * NIBBLES + row] = (byte) (value - letter);
            }
        }
        table[LAST_LETTER] = (byte) alphabet.charAt(63);
        return table;
    }

    @Override
    protected void groups(KernelAssembler asm, XReg in, XReg out, XReg count, XReg table) {
        Label done = asm.label("done");
        XReg last = asm.pool().x("lastLetter");
        XReg firstWrong = asm.pool().x("firstWrong");
        asm.beqz(count, done);
        asm.comment("MIME's decoder calls at each byte of a line break.");
        asm.lbu(last, in, 0);
        asm.sltiu(last, last, ' ');
        asm.bnez(last, done);
        asm.lbu(last, table, LAST_LETTER);
        VReg mask = asm.pool().mask("mask");
        VReg[] tables = asm.pool().vs("table", 3, Lmul.M1);
        VReg[] letters = asm.pool().vs("letters", 4, Lmul.M1);
        VReg wrong = asm.pool().v("wrong");
        asm.vsetivli(XReg.ZERO, NIBBLES, TYPE);
        for (VReg one : tables) {
            asm.vle8(one, table);
            asm.addi(table, table, NIBBLES);
        }
        asm.li(table, 63);
        XReg[] powers = {
            asm.constant("four", 4), asm.constant("sixteen", 16), asm.constant("sixtyFour", 64)
        };
        try (Strips strips = new Strips(asm, count, TYPE)) {
            try (Region code = asm.scheduled()) {
                asm.vlseg(4, Sew.E8, letters[0], in);
                for (int i = 0; i < letters.length; i++) {
                    VReg faults = translate(asm, code, letters[i], tables, mask, last, table);
                    asm.vor(wrong, faults, i == 0 ? faults : wrong);
                }
                asm.vmsne(wrong, wrong, 0);
                asm.vfirst(firstWrong, wrong);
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

    /** Turns letters into their values, and gives what is not 0 where there was no letter. */
    private static VReg translate(
            KernelAssembler asm,
            Region code,
            VReg letters,
            VReg[] tables,
            VReg mask,
            XReg last,
            XReg lastValue) {
        VReg row = code.v("row");
        VReg column = code.v("column");
        VReg faults = code.v("faults");
        VReg gaps = code.v("gaps");
        VReg offset = code.v("offset");
        asm.vsrl(row, letters, 4);
        asm.vand(column, letters, NIBBLES - 1);
        asm.vmseq(mask, letters, last);
        asm.vrgather(faults, tables[0], row);
        asm.vrgather(gaps, tables[1], column);
        asm.vrgather(offset, tables[2], row);
        asm.vand(faults, faults, gaps);
        asm.vadd(letters, letters, offset);
        asm.vmerge(letters, letters, lastValue);
        return faults;
    }
}
