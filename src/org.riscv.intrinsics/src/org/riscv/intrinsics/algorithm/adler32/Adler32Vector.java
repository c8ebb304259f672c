package org.riscv.intrinsics.algorithm.adler32;

import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Adler-32 with V. For a run of {@code n} bytes {@code x[i]}:
 *
 * <pre>
 * a += sum(x[i])
 * b += n * a - sum(i * x[i])
 * </pre>
 *
 * <p>A block is a matrix with one register group a row, so that {@code i = row * width + column}.
 * Each row costs two widening instructions, into 16-bit lanes; the columns get their weights, and
 * the lanes are summed, once a block. What is too short for a block is summed a row at a time.
 */
public final class Adler32Vector extends Kernel {
    /**
     * The sum of a row must fit 15 bits, since moving it to an integer register extends its sign.
     */
    private static final int MAX_ROW_BYTES = 128;

    /** The most rows for which {@code 255 * sum(row)} fits 16 bits. */
    private static final int MAX_ROWS = 23;

    /** The rows that start the sums of a block. */
    private static final int LEAST_ROWS = 2;

    /** The last block, and the rows after it. */
    static final int MAX_UNREDUCED_BYTES = (MAX_ROWS + LEAST_ROWS) * MAX_ROW_BYTES;

    public Adler32Vector() {
        super("adler32-v", Adler32.UPDATE, Extension.V);
    }

    @Override
    public boolean runsOn(Cpu cpu) {
        return super.runsOn(cpu) && cpu.vlenb() <= MAX_ROW_BYTES;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        new SumsByRows(asm).emit();
    }

    private static final class SumsByRows extends Adler32Sums {
        private final Lmul narrow;
        private final Lmul wide;
        private final int width;

        /** How many bytes the current run has. */
        private final XReg bytes;

        SumsByRows(KernelAssembler asm) {
            super(asm);
            bytes = pool.x("bytes");
            int rowBytes = asm.parameter("rowBytes", 64, 32, MAX_ROW_BYTES);
            narrow = Lmul.of(Math.clamp(rowBytes / asm.cpu().vlenb(), 1, 4));
            wide = Lmul.of(2 * narrow.registers());
            width = narrow.registers() * asm.cpu().vlenb();
        }

        void emit() {
            Label rows = asm.label("rows");
            Label otherVlen = asm.label("other_vlen");
            Label done = asm.label("done");
            XReg leastBlock = asm.constant("leastBlock", (long) LEAST_ROWS * width);
            // No vector is longer than the input, so up to a row's limit any VLEN will do.
            boolean rowsAreSafe = LEAST_ROWS * width <= MAX_ROW_BYTES;
            if (rowsAreSafe) {
                asm.bltu(length, leastBlock, rows);
                asm.branchIfOtherVlen(otherVlen);
            } else {
                asm.branchIfOtherVlen(otherVlen);
                asm.bltu(length, leastBlock, rows);
            }
            Label block = asm.here("block");
            addBlock();
            asm.bltu(length, leastBlock, rows);
            reduce();
            asm.j(block);

            asm.bind(otherVlen);
            asm.li(bytes, MAX_ROW_BYTES);
            asm.bleu(length, bytes, rows);
            addRow(bytes);
            reduce();
            asm.j(otherVlen);

            asm.bind(rows);
            asm.beqz(length, done);
            Label row = asm.here("row");
            addRow(length);
            asm.bnez(length, row);
            asm.bind(done);
            finish();
        }

        private void addBlock() {
            try (var _ = pool.scope()) {
                VReg columns = pool.v("columns", wide);
                VReg byRow = pool.v("byRow", wide);
                Label sized = asm.label("block_sized");
                asm.li(bytes, (long) MAX_ROWS * width);
                asm.bgeu(length, bytes, sized);
                asm.mv(bytes, length);
                asm.bind(sized);
                sumColumns(columns, byRow);
                weighColumns(columns, byRow);
            }
        }

        private void sumColumns(VReg columns, VReg byRow) {
            try (var _ = pool.scope()) {
                XReg rest = pool.x("rest");
                XReg end = pool.x("end");
                XReg rowNumber = pool.x("rowNumber");
                VReg[] row = pool.vs("row", LEAST_ROWS, narrow);
                Label partial = asm.label("partial_row");
                Label done = asm.label("block_summed");
                asm.andi(rest, bytes, width - 1);
                asm.sub(end, bytes, rest);
                asm.add(end, end, data);
                asm.comment("Rows 0 and 1 start the sums");
                asm.setVl(width, VType.of(Sew.E8, narrow));
                for (VReg first : row) {
                    asm.vle8(first, data);
                    asm.addi(data, data, width);
                }
                asm.vwaddu(columns, row[0], row[1]);
                asm.vwaddu(byRow, row[1], ZERO);
                asm.li(rowNumber, row.length);
                asm.beq(data, end, partial);

                Label loop = asm.here("block_row");
                accumulateRow(columns, byRow, row[0], rowNumber);
                asm.addi(data, data, width);
                asm.addi(rowNumber, rowNumber, 1);
                asm.bne(data, end, loop);

                asm.bind(partial);
                asm.beqz(rest, done);
                asm.vsetvli(ZERO, rest, VType.of(Sew.E8, narrow).keepingTail());
                accumulateRow(columns, byRow, row[1], rowNumber);
                asm.add(data, data, rest);
                asm.bind(done);
            }
        }

        private void accumulateRow(VReg columns, VReg byRow, VReg row, XReg rowNumber) {
            asm.vle8(row, data);
            asm.vwadduWide(columns, columns, row);
            asm.vwmaccu(byRow, rowNumber, row);
        }

        /** Works on half of the columns at a time, since 32 bits for each may not fit a group. */
        private void weighColumns(VReg columns, VReg byRow) {
            VReg weighted = pool.v("weighted", wide);
            VReg column = pool.v("column", narrow);
            VReg zero = pool.v("zero");
            XReg factor = pool.x("factor");
            int upperHalf = narrow.registers();
            asm.comment("weighted = column * columns + width * byRow");
            asm.setVl(width / 2, VType.of(Sew.E16, narrow));
            asm.vid(column);
            asm.vwmulu(weighted, columns, column);
            asm.li(factor, width / 2);
            asm.vadd(column, column, factor);
            asm.vwmaccu(weighted, column, columns.part(upperHalf));
            asm.li(factor, width);
            asm.vwmaccu(weighted, factor, byRow);
            asm.vwmaccu(weighted, factor, byRow.part(upperHalf));
            asm.vadd(columns, columns, columns.part(upperHalf));

            asm.vsetvli(ZERO, ZERO, VType.of(Sew.E32, wide));
            asm.vmvSx(zero, ZERO);
            asm.vredsum(byRow, weighted, zero);
            asm.vsetvli(ZERO, ZERO, VType.of(Sew.E16, narrow));
            asm.vwredsumu(column, columns, zero);
            asm.vsetivli(ZERO, 1, VType.of(Sew.E32, Lmul.M1));
            asm.vmvXs(factor, column);
            addRun(factor.as("sum"), byRow.as("weightedSum"));
        }

        /** As many bytes as a group holds, up to a limit. */
        private void addRow(XReg limit) {
            try (var _ = pool.scope()) {
                VReg weighted = pool.v("weighted", wide);
                VReg row = pool.v("row", narrow);
                VReg column = pool.v("column", narrow);
                VReg zero = pool.v("zero");
                VReg rowSum = pool.v("rowSum");
                VReg weightedSum = pool.v("weightedSum");
                XReg sum = pool.x("sum");
                asm.vsetivli(ZERO, 1, VType.of(Sew.E32, Lmul.M1));
                asm.vmv(zero, 0);
                asm.vsetvli(bytes, limit, VType.of(Sew.E8, narrow));
                asm.vle8(row, data);
                asm.add(data, data, bytes);
                asm.vid(column);
                asm.vwmulu(weighted, row, column);
                asm.vwredsumu(rowSum, row, zero);
                asm.vsetvli(ZERO, ZERO, VType.of(Sew.E16, wide));
                asm.vmvXs(sum, rowSum);
                asm.vwredsumu(weightedSum, weighted, zero);
                asm.vsetivli(ZERO, 1, VType.of(Sew.E32, Lmul.M1));
                addRun(sum, weightedSum);
            }
        }

        /** Overwrites {@code sum}. The elements must be 32 bits wide. */
        private void addRun(XReg sum, VReg weightedSum) {
            asm.comment("a += sum, b += bytes * a - weightedSum");
            XReg product = pool.x("product");
            asm.add(a, a, sum);
            asm.sub(length, length, bytes);
            asm.mul(product, bytes, a);
            asm.vmvXs(sum, weightedSum);
            asm.add(b, b, product);
            asm.sub(b, b, sum);
            pool.free(product);
        }
    }
}
