package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A CRC by folding, with Zbc. A few words of state stand for the whole message so far. Each pair of
 * them is an independent chain, moved onto the next row of the message by two multiplications:
 *
 * <pre>
 * (first, second) = first * far + second * near + the pair's next two words
 * </pre>
 */
final class CrcZbc extends CrcGenerator {
    private final int rowWords;
    private final int rowBytes;
    private final int unroll;

    CrcZbc(KernelAssembler asm, Crc kind) {
        super(asm, kind);
        rowWords = 2 * asm.parameter("chains", 2, 1, 3);
        rowBytes = rowWords * Long.BYTES;
        unroll = asm.parameter("unroll", 4, 1, 2);
    }

    @Override
    int leastBulkBytes() {
        return (unroll + 1) * rowBytes;
    }

    @Override
    void absorbBulk() {
        XReg[] state = pool.xs("state", rowWords);
        loadRow(state, 0);
        asm.addi(data, data, rowBytes);
        asm.xor(state[0], state[0], crc);
        foldRows(state);

        asm.comment("The CRC of the state");
        CrcSteps steps = prepareSteps();
        asm.mv(crc, XReg.ZERO);
        for (XReg word : state) {
            steps.absorb(word, Long.BYTES);
        }
    }

    /** Borrows the registers of the CRC and the end, since any more would have to be saved. */
    private void foldRows(XReg[] state) {
        try (var scope = pool.scope()) {
            XReg[] next = new XReg[rowWords];
            for (int i = 0; i < rowWords; i++) {
                next[i] = i == 0 ? crc.as("next0") : pool.x("next" + i);
            }
            XReg far = asm.constant("far", kind.foldFactor(rowBytes));
            XReg near = asm.constant("near", kind.foldFactor(rowBytes - Long.BYTES));
            XReg lastStart = end.as("lastStart");
            asm.addi(lastStart, end, -unroll * rowBytes);
            Label loop = asm.here("fold");
            for (int row = 0; row < unroll; row++) {
                foldRow(state, next, far, near, row * rowBytes);
            }
            asm.addi(data, data, unroll * rowBytes);
            asm.bgeu(lastStart, data, loop);
            asm.addi(end, lastStart, unroll * rowBytes);
        }
    }

    /** Loads, then multiplies, then adds, so that an in-order core waits for none of them. */
    private void foldRow(XReg[] state, XReg[] next, XReg far, XReg near, int offset) {
        XReg[] crossing = pool.xs("crossing", rowWords);
        loadRow(next, offset);
        for (int first = 0; first < rowWords; first += 2) {
            int second = first + 1;
            asm.clmulh(crossing[second], state[first], far);
            asm.clmul(state[first], state[first], far);
            asm.clmul(crossing[first], state[second], near);
            asm.clmulh(state[second], state[second], near);
        }
        for (XReg[] addend : new XReg[][] {next, crossing}) {
            for (int i = 0; i < rowWords; i++) {
                asm.xor(state[i], state[i], addend[i]);
            }
        }
        pool.free(crossing);
    }

    private void loadRow(XReg[] row, int offset) {
        for (int i = 0; i < row.length; i++) {
            asm.ld(row[i], data, offset + i * Long.BYTES);
        }
    }
}
