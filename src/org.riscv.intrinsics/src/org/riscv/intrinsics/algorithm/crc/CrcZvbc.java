package org.riscv.intrinsics.algorithm.crc;

import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A CRC by folding, with Zvbc. A row is a register group of words, and one row of state stands for
 * the whole message so far. Several rows are folded onto the one after them at once:
 *
 * <pre>
 * (low, high) = sum(row * the factor for its distance)
 * state = low + high * (z^64 mod P) + next row
 * </pre>
 *
 * <p>The high halves have 31 bits, so their product fits the lane that they came from, and nothing
 * moves between lanes. At the end, and for less than a row, Montgomery's reduction is done on all
 * words at once: the CRC is what {@code (state / P) * P} leaves above the state, and that depends
 * only on the top word of the quotient.
 */
final class CrcZvbc extends CrcGenerator {
    /** The table of 1/P grows with the row. */
    static final int MAX_VLEN = 2048;

    private static final VType ONE_WORD = VType.of(Sew.E64, Lmul.M1);

    private final Lmul lmul;
    private final int rowBytes;
    private final int rowsAtOnce;

    CrcZvbc(KernelAssembler asm, Crc kind) {
        super(asm, kind);
        int wantedBytes = asm.parameter("rowBytes", 64, 32, 128);
        lmul = Lmul.of(Math.clamp(wantedBytes / asm.cpu().vlenb(), 1, 4));
        rowBytes = lmul.registers() * asm.cpu().vlenb();
        rowsAtOnce = asm.parameter("rowsAtOnce", 4, 2, 6);
    }

    /** Below this, steps are quicker than a reduction of a whole row. */
    @Override
    int leastBulkBytes() {
        return asm.has(Extension.ZBC) ? 48 : 12;
    }

    @Override
    void absorbBulk() {
        VReg state = pool.v("state", lmul);
        XReg bytes = pool.x("bytes");
        XReg words = pool.x("words");
        Label reduce = asm.label("reduce");
        Label inSteps = asm.label("in_steps");
        asm.branchIfOtherVlen(inSteps);
        Label start = asm.here("first_row");
        asm.sub(bytes, end, data);
        asm.vsetvli(bytes, bytes, VType.of(Sew.E8, lmul));
        asm.vle8(state, data);
        asm.add(data, data, bytes);
        asm.vsetivli(ZERO, 1, ONE_WORD.keepingTail());
        asm.vxor(state, state, crc);
        asm.addi(words, bytes, Long.BYTES - 1);
        asm.srli(words, words, 3);
        asm.vsetvli(ZERO, words, VType.of(Sew.E64, lmul));
        asm.comment("If a whole row follows, then this one is whole too");
        branchIfFewer(rowBytes, reduce);
        foldRows(state);

        asm.bind(reduce);
        reduce(state, bytes);
        asm.comment("vsetvli may have stopped inside a word, so leave only single bytes");
        asm.addi(bytes, data, Integer.BYTES);
        asm.bgeu(end, bytes, start);
        asm.bind(inSteps);
    }

    private void foldRows(VReg state) {
        try (var scope = pool.scope()) {
            XReg wrap = asm.constant("wrap", kind.power(Long.SIZE));
            XReg[] factors = pool.xs("factor", rowsAtOnce);
            long factor = 1;
            for (XReg register : factors) {
                factor = kind.divide(factor, rowBytes * Byte.SIZE);
                asm.li(register, factor);
            }
            foldWhileRowsLast(state, factors, wrap, rowsAtOnce);
            foldWhileRowsLast(state, factors, wrap, 1);
        }
    }

    /** Factor {@code i} moves a row on by {@code i + 1} rows. */
    private void foldWhileRowsLast(VReg state, XReg[] factors, XReg wrap, int rows) {
        try (var scope = pool.scope()) {
            VReg high = pool.v("high", lmul);
            VReg row = pool.v("row", lmul);
            VReg product = pool.v("product", lmul);
            XReg lastStart = asm.pointer("lastStart", end, (long) -rows * rowBytes);
            Label done = asm.label("folded");
            asm.blt(lastStart, data, done);
            Label loop = asm.here("fold");
            asm.vclmulh(high, state, factors[rows - 1]);
            asm.vclmul(state, state, factors[rows - 1]);
            for (int i = rows - 2; i >= 0; i--) {
                loadRow(row);
                asm.vclmulh(product, row, factors[i]);
                asm.vclmul(row, row, factors[i]);
                asm.vxor(high, high, product);
                asm.vxor(state, state, row);
            }
            loadRow(row);
            asm.vclmul(high, high, wrap);
            asm.vxor(state, state, row);
            asm.vxor(state, state, high);
            asm.bge(lastStart, data, loop);
            asm.bind(done);
        }
    }

    /** Loads bytes, which need no alignment, without a change of the vector type. */
    private void loadRow(VReg row) {
        asm.vlr(lmul, row, data);
        asm.addi(data, data, rowBytes);
    }

    /**
     * Sets the CRC to that of the first {@code bytes} of the state, 4 or more. If they end inside a
     * word, a shifted series moves the quotient up to its end, and pushes the junk beyond.
     */
    private void reduce(VReg state, XReg bytes) {
        try (var scope = pool.scope()) {
            VReg low = pool.v("low", lmul);
            VReg high = pool.v("high", lmul);
            VReg quotient = pool.v("quotient");
            XReg series = pool.x("series");
            XReg padding = pool.x("padding");
            asm.comment("As many words of the series as the state has");
            asm.la(series, reversedInverses());
            asm.neg(padding, bytes);
            asm.andi(padding, padding, Long.BYTES - 1);
            asm.add(bytes, bytes, padding);
            asm.slli(padding, padding, Integer.numberOfTrailingZeros(2 * rowBytes));
            asm.addi(series, series, rowBytes);
            asm.sub(padding, padding, bytes);
            asm.add(series, series, padding);
            asm.comment("The top word of state / P");
            asm.vle64(low, series);
            asm.addi(series, series, Long.BYTES);
            asm.vle64(high, series);
            asm.vmvSx(quotient, ZERO);
            asm.vclmul(low, low, state);
            asm.vclmulh(high, high, state);
            asm.vxor(low, low, high);
            asm.vredxor(quotient, low, quotient);
            XReg modulus = asm.constant("modulus", kind.modulus);
            asm.vsetivli(ZERO, 1, ONE_WORD);
            asm.vclmulh(quotient, quotient, modulus);
            asm.vmvXs(crc, quotient);
        }
    }

    /**
     * For each padding of 0 to 7 bytes: a row of 1/P shifted by it, last word first; then zeros.
     */
    private Table reversedInverses() {
        int rowWords = rowBytes / Long.BYTES;
        long[] series = kind.inverse(rowWords);
        long[] table = new long[Long.BYTES * 2 * rowWords];
        for (int padding = 0; padding < Long.BYTES; padding++) {
            long carry = 0;
            for (int i = 0; i < rowWords; i++) {
                table[(2 * padding + 1) * rowWords - 1 - i] = series[i];
                long next = series[i] >>> (Long.SIZE - Byte.SIZE);
                series[i] = series[i] << Byte.SIZE | carry;
                carry = next;
            }
        }
        return Table.ofLongs(kind.prefix + "_inverses", table)
                .definedAs(
                        "For each padding of 0 to 7 bytes: the power series 1 / P shifted by it,"
                                + " last word first, and as many zeros.");
    }
}
