package org.riscv.intrinsics.algorithm.crc;

import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A CRC for V without a carry-less multiply. Squaring a polynomial doubles its exponents, so those
 * of the {@linkplain Crc#sparseMultiple sparse multiple} may count bytes, or pairs of bytes, in
 * place of bits. Clearing the message as {@link CrcScalar} does then needs no shifts:
 *
 * <pre>
 * history[i] = data[i] + sum(history[i - lag])
 * </pre>
 *
 * <p>No lag is shorter than a row, so a row of bytes is done at once. The history is a window on
 * the stack. The last few hundred bytes can't be cleared: they receive what is pending for them,
 * and go to the scalar code.
 */
final class CrcVector extends CrcScalar {
    private static final int ROW_BYTES = 128;
    static final int MAX_VLEN = ROW_BYTES * Byte.SIZE;

    /** How much is cleared before the history moves back to the start of its window. */
    private static final int RUN_BYTES = 16 * ROW_BYTES;

    private final int[] lags;
    private final int longestLag;
    private final int historyBytes;
    private final int remainder;
    private final int window;
    private final VType rowType;

    CrcVector(KernelAssembler asm, Crc kind) {
        super(asm, kind);
        lags = kind.sparseMultiple();
        while (lags[0] < ROW_BYTES) {
            for (int i = 0; i < lags.length; i++) {
                lags[i] *= 2;
            }
        }
        longestLag = lags[lags.length - 1];
        historyBytes = Math.ceilDiv(longestLag, ROW_BYTES) * ROW_BYTES;
        int remainderBytes = longestLag + ROW_BYTES;
        remainder = asm.scratch(remainderBytes);
        window = asm.scratch(historyBytes + RUN_BYTES + remainderBytes);
        rowType = VType.of(Sew.E8, Lmul.of(ROW_BYTES / asm.cpu().vlenb()));
    }

    @Override
    void absorbBulk() {
        Label scalar = asm.label("scalar");
        branchIfFewer(longestLag + asm.parameter("leastRows", 3, 1, 2, 4) * ROW_BYTES, scalar);
        asm.branchIfOtherVlen(scalar);
        try (var scope = pool.scope()) {
            XReg cursor = pool.x("cursor");
            VReg zeros = pool.v("zeros", rowType.lmul());
            startHistory(cursor, zeros);
            clearRows(cursor);
            collectRemainder(cursor, zeros);
        }
        asm.bind(scalar);
        super.absorbBulk();
    }

    private void startHistory(XReg cursor, VReg zeros) {
        asm.setVl(ROW_BYTES, rowType);
        asm.vmv(zeros, 0);
        asm.addi(cursor, SP, window);
        for (int done = 0; done < historyBytes; done += ROW_BYTES) {
            asm.vse8(zeros, cursor);
            asm.addi(cursor, cursor, ROW_BYTES);
        }
        asm.comment("From here the CRC reaches the first four bytes and no others; it ends as 0");
        for (int i = 0; i < Integer.BYTES; i++) {
            asm.sb(crc, cursor, i - longestLag);
            asm.srli(crc, crc, Byte.SIZE);
        }
    }

    private void clearRows(XReg cursor) {
        try (var scope = pool.scope()) {
            VReg row = pool.v("row", rowType.lmul());
            XReg lastStart = asm.pointer("lastStart", end, -(longestLag + ROW_BYTES));
            XReg runEnd = asm.pointer("runEnd", cursor, RUN_BYTES);
            Label done = asm.label("cleared");
            Label loop = asm.here("clear_row");
            loadWithPending(row, cursor);
            asm.vse8(row, cursor);
            asm.addi(data, data, ROW_BYTES);
            asm.addi(cursor, cursor, ROW_BYTES);
            asm.bltu(lastStart, data, done);
            asm.bne(cursor, runEnd, loop);

            asm.comment("Move the history back to the start of its window");
            XReg from = pool.x("from");
            asm.addi(cursor, SP, window);
            for (int moved = 0; moved < historyBytes; moved += ROW_BYTES) {
                asm.addi(from, runEnd, moved - historyBytes);
                asm.vle8(row, from);
                asm.vse8(row, cursor);
                asm.addi(cursor, cursor, ROW_BYTES);
            }
            asm.j(loop);
            asm.bind(done);
        }
    }

    /** Copies the rest of the message to the stack, and points the scalar code at the copy. */
    private void collectRemainder(XReg cursor, VReg zeros) {
        VReg row = pool.v("row", rowType.lmul());
        XReg copy = asm.pointer("copy", SP, remainder);
        XReg bytes = pool.x("bytes");
        Label loop = asm.here("remainder_row");
        asm.sub(bytes, end, data);
        asm.vsetvli(bytes, bytes, rowType);
        asm.comment("These bytes are not cleared, so they add nothing to later ones");
        asm.vse8(zeros, cursor);
        loadWithPending(row, cursor);
        asm.vse8(row, copy);
        for (XReg pointer : new XReg[] {data, cursor, copy}) {
            asm.add(pointer, pointer, bytes);
        }
        asm.bne(data, end, loop);
        asm.addi(data, SP, remainder);
        asm.mv(end, copy);
    }

    /** The shortest lag comes last, since it waits for the store of the row before. */
    private void loadWithPending(VReg row, XReg cursor) {
        VReg[] pending = pool.vs("pending", 2, rowType.lmul());
        XReg address = pool.x("address");
        asm.vle8(row, data);
        for (int i = lags.length - 1; i >= 0; i--) {
            asm.addi(address, cursor, -lags[i]);
            asm.vle8(pending[i % 2], address);
            if (i < lags.length - 1) {
                asm.vxor(row, row, pending[(i + 1) % 2]);
            }
        }
        asm.vxor(row, row, pending[0]);
        pool.free(pending);
        pool.free(address);
    }
}
