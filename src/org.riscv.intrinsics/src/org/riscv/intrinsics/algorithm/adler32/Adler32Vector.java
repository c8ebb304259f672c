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
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Set;

/**
 * Adler-32 with V. For a run of {@code n} bytes {@code x[i]}:
 *
 * <pre>
 * a += sum(x[i])
 * b += n * a - sum(i * x[i])
 * </pre>
 *
 * <p>A block is a matrix with one register group a row, so that {@code i = row * width + column}.
 * Each row costs two widening instructions, into 16-bit lanes; the columns get their weights once a
 * block, and the lanes are summed once a run of blocks. What is too short for a block is summed a
 * row at a time.
 */
public final class Adler32Vector extends Kernel {
    /**
     * The sum of a row must fit 15 bits, since moving it to an integer register extends its sign.
     */
    private static final int MAX_ROW_BYTES = 128;

    /** The width of a row, where registers allow. */
    private static final int ROW_BYTES = 64;

    /** The most rows for which {@code 255 * sum(row)} fits 16 bits. */
    private static final int MAX_ROWS = 23;

    /** The rows that start the sums of a block. */
    private static final int LEAST_ROWS = 2;

    /** A lane of weighted sums has at most a sixteenth of a run, which must fit 32 bits. */
    static final int MAX_RUN_BYTES = 20480;

    /** The rows after the last run. */
    static final int MAX_UNREDUCED_BYTES = LEAST_ROWS * MAX_ROW_BYTES;

    public Adler32Vector() {
        super("adler32-v", Adler32.UPDATE, Extension.V);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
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

        private final XReg leastBlock;

        SumsByRows(KernelAssembler asm) {
            super(asm);
            bytes = pool.x("bytes");
            leastBlock = pool.x("leastBlock");
            narrow = Lmul.of(Math.clamp(ROW_BYTES / asm.cpu().vlenb(), 1, 2));
            wide = Lmul.of(2 * narrow.registers());
            width = narrow.registers() * asm.cpu().vlenb();
        }

        void emit() {
            Label rows = asm.label("rows");
            Label otherVlen = asm.label("other_vlen");
            Label done = asm.label("done");
            asm.li(leastBlock, Math.max(LEAST_ROWS * width, MAX_ROW_BYTES));
            // No vector is longer than the input, so up to a row's limit any VLEN will do.
            boolean rowsAreSafe = LEAST_ROWS * width <= MAX_ROW_BYTES;
            if (rowsAreSafe) {
                asm.bltu(length, leastBlock, rows);
                asm.branchIfOtherVlen(otherVlen);
            } else {
                asm.branchIfOtherVlen(otherVlen);
                asm.bltu(length, leastBlock, rows);
            }
            Label block = asm.here("run");
            addBlocks();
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

        /** A run of blocks, whose sums stay in vector registers until its end. */
        private void addBlocks() {
            try (var scope = pool.scope()) {
                VReg weighted = pool.v("weighted", wide);
                VReg place = pool.v("place", narrow);
                VReg total = pool.v("total");
                XReg left = pool.x("left");
                XReg start = asm.pointer("start", data, 0);
                asm.li(left, MAX_RUN_BYTES);
                Integers.min(asm, left, length);
                asm.setVl(width / 2, VType.of(Sew.E32, wide));
                asm.vmv(weighted, 0);
                asm.vmvSx(total, ZERO);
                asm.vsetvli(ZERO, ZERO, VType.of(Sew.E16, narrow));
                asm.vid(place);
                Label block = asm.here("block");
                try (var inner = pool.scope()) {
                    VReg columns = pool.v("columns", wide);
                    VReg byRow = pool.v("byRow", wide);
                    Label shorter = asm.label("short_block");
                    Label summed = asm.label("summed");
                    asm.li(bytes, (long) MAX_ROWS * width);
                    asm.setVl(width, VType.of(Sew.E8, narrow));
                    asm.bltu(left, bytes, shorter);
                    sumFullBlock(columns, byRow);
                    asm.j(summed);
                    asm.bind(shorter);
                    asm.mv(bytes, left);
                    sumColumns(columns, byRow);
                    asm.bind(summed);
                    asm.sub(left, left, bytes);
                    weighColumns(columns, byRow, place, weighted, total);
                }
                asm.bgeu(left, leastBlock, block);
                asm.sub(bytes, data, start);
                endRun(weighted, total, left.as("sum"));
            }
        }

        /** It loads a register at a time and a row ahead, so that nothing waits for a load. */
        private void sumFullBlock(VReg columns, VReg byRow) {
            VReg[] rows = pool.vs("row", 2, narrow);
            XReg rowNumber = pool.x("rowNumber");
            for (int part = 0; part < 2 * narrow.registers(); part++) {
                loadPart(rows[part / narrow.registers()], part % narrow.registers());
            }
            asm.vwaddu(columns, rows[0], rows[1]);
            for (int row = 1; row < MAX_ROWS; row++) {
                VReg current = rows[row % 2];
                boolean loads = row + 1 < MAX_ROWS;
                if (loads) {
                    loadPart(rows[(row + 1) % 2], 0);
                }
                if (row > 1) {
                    asm.vwadduWide(columns, columns, current);
                }
                asm.li(rowNumber, row);
                if (loads && narrow.registers() > 1) {
                    loadPart(rows[(row + 1) % 2], 1);
                }
                if (row > 1) {
                    asm.vwmaccu(byRow, rowNumber, current);
                } else {
                    asm.vwmulu(byRow, current, rowNumber);
                }
            }
            pool.free(rows);
            pool.free(rowNumber);
        }

        private void loadPart(VReg row, int part) {
            asm.vl1r(row.part(part), data);
            asm.addi(data, data, asm.cpu().vlenb());
        }

        private void sumColumns(VReg columns, VReg byRow) {
            try (var scope = pool.scope()) {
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
                for (VReg first : row) {
                    asm.vle8(first, data);
                    asm.addi(data, data, width);
                }
                asm.vwaddu(columns, row[0], row[1]);
                asm.vwaddu(byRow, row[1], ZERO);
                asm.li(rowNumber, row.length);
                asm.beq(data, end, partial);

                Label loop = asm.here("block_row");
                try (var region = asm.scheduled(VType.of(Sew.E8, narrow))) {
                    accumulateRow(columns, byRow, row[0], rowNumber);
                    asm.addi(data, data, width);
                    asm.addi(rowNumber, rowNumber, 1);
                }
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
        private void weighColumns(VReg columns, VReg byRow, VReg place, VReg weighted, VReg total) {
            VType type = VType.of(Sew.E16, narrow);
            VReg upper = columns.part(narrow.registers());
            XReg factor = asm.constant("factor", width / 2);
            asm.comment("weighted += (place + column) * columns + width * byRow");
            asm.vsetvli(ZERO, factor, type);
            try (Region code = asm.scheduled(type)) {
                XReg rowBytes = code.x("rowBytes");
                asm.li(rowBytes, width);
                asm.vwmaccu(weighted, factor, upper);
                asm.vadd(columns, columns, upper);
                asm.vwmaccu(weighted, rowBytes, byRow);
                asm.vwmaccu(weighted, rowBytes, byRow.part(narrow.registers()));
                asm.vwmaccu(weighted, place, columns);
                asm.vwredsumu(total, columns, total);
                asm.vadd(place, place, bytes);
            }
        }

        /** It leaves b below 2^25, since 2^16 is worth 15. */
        private void endRun(VReg weighted, VReg total, XReg sum) {
            VReg weightedSum = pool.v("weightedSum");
            XReg upper = pool.x("upper");
            asm.vsetvli(ZERO, ZERO, VType.of(Sew.E32, wide));
            asm.vmvXs(sum, total);
            asm.vsetivli(ZERO, 1, VType.of(Sew.E64, Lmul.M1));
            asm.vmv(weightedSum, 0);
            asm.setVl(width / 2, VType.of(Sew.E32, wide));
            asm.vwredsumu(weightedSum, weighted, weightedSum);
            asm.vsetivli(ZERO, 1, VType.of(Sew.E64, Lmul.M1));
            addRun(sum, weightedSum);
            asm.srli(upper, b, Short.SIZE);
            asm.li(sum, Adler32.MODULUS);
            asm.mul(upper, upper, sum);
            asm.sub(b, b, upper);
        }

        /** As many bytes as a group holds, up to a limit. */
        private void addRow(XReg limit) {
            Lmul bytesLmul = Lmul.of(Math.max(ROW_BYTES / asm.cpu().vlenb(), 1));
            Lmul sumsLmul = Lmul.of(2 * bytesLmul.registers());
            try (var scope = pool.scope()) {
                VReg weighted = pool.v("weighted", sumsLmul);
                VReg row = pool.v("row", bytesLmul);
                VReg column = pool.v("column", bytesLmul);
                VReg zero = pool.v("zero");
                VReg rowSum = pool.v("rowSum");
                VReg weightedSum = pool.v("weightedSum");
                XReg sum = pool.x("sum");
                asm.vsetivli(ZERO, 1, VType.of(Sew.E32, Lmul.M1));
                asm.vmv(zero, 0);
                asm.vsetvli(bytes, limit, VType.of(Sew.E8, bytesLmul));
                asm.vle8(row, data);
                asm.add(data, data, bytes);
                asm.vid(column);
                asm.vwmulu(weighted, row, column);
                asm.vwredsumu(rowSum, row, zero);
                asm.vsetvli(ZERO, ZERO, VType.of(Sew.E16, sumsLmul));
                asm.vmvXs(sum, rowSum);
                asm.vwredsumu(weightedSum, weighted, zero);
                asm.vsetivli(ZERO, 1, VType.of(Sew.E32, Lmul.M1));
                addRun(sum, weightedSum);
            }
        }

        /** Overwrites {@code sum}. The elements must be as wide as {@code weightedSum}. */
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
