package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.algorithm.ghash.Series.Window;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * GHASH by integer multiplies, for a CPU with no carry-less ones. It multiplies by the {@link
 * Series} of H, and is constant-time where {@code mul} and {@code mulhu} are.
 *
 * <p>If only every fourth bit of two numbers may be set, the carries of their product fall into the
 * holes, and every fourth bit of it is carry-less. So each word is split into four such slices. The
 * middle word of a product is a Toeplitz matrix of the window's slices times the slices of the
 * word, and two more levels of Karatsuba's trick get that from 9 products of slices, not 16. The
 * window's share of the work is done once a call, into a table on the stack that is read in order.
 *
 * <p>Sixteen ones in a column would overflow a hole. In {@code mul} that column is the top one,
 * whose carry is lost. For {@code mulhu} the table lacks the lowest bit, which can't reach the high
 * word anyway.
 */
final class ScalarGhash extends WordHash {
    private static final int SLICES = 4;
    private static final long EVERY_FOURTH_BIT = 0x1111_1111_1111_1111L;
    private static final int PRODUCTS = 9;
    private static final int WINDOWS = 3;
    private static final int ENTRY_BYTES = 2 * Long.BYTES;
    private static final int WINDOW_BYTES = PRODUCTS * ENTRY_BYTES;

    private final XReg mask = asm.constant("mask", EVERY_FOURTH_BIT);
    private final int ofSum = asm.scratch(WINDOWS * WINDOW_BYTES);
    private final int ofHigh = ofSum + WINDOW_BYTES;
    private final int ofLow = ofHigh + WINDOW_BYTES;

    ScalarGhash(KernelAssembler asm) {
        super(asm);
    }

    @Override
    void emit() {
        fillTable();
        super.emit();
        asm.comment("wipe the table");
        for (int offset = 0; offset < WINDOWS * WINDOW_BYTES; offset += Long.BYTES) {
            asm.sd(XReg.ZERO, XReg.SP, ofSum + offset);
        }
    }

    /** Until the hash is loaded, {@code high} and {@code low} serve as temporaries. */
    private void fillTable() {
        asm.comment("slice the series");

        XReg lowMask = asm.pool().x("lowMask");
        asm.addi(lowMask, mask, -1);
        tabulate(series.ofSum, SLICES / 2, ofSum, lowMask);
        tabulate(series.ofHigh, SLICES / 2, ofHigh, lowMask);
        tabulate(series.ofLow, SLICES / 2, ofLow, lowMask);
        asm.pool().free(lowMask);
        series.free();
    }

    /**
     * Stores the entries that {@link #operands} are multiplied by, and returns where they end. The
     * blocks of a Toeplitz matrix beside its diagonal are those of the window shifted.
     */
    private int tabulate(Window window, int half, int offset, XReg lowMask) {
        if (half == 0) {
            asm.and(low, window.low(), lowMask);
            asm.and(high, window.high(), mask);
            asm.sd(low, XReg.SP, offset);
            asm.sd(high, XReg.SP, offset + Long.BYTES);
            return offset + ENTRY_BYTES;
        }
        Window sum = new Window(asm.pool().x("sumHigh"), asm.pool().x("sumLow"));
        asm.srli(sum.low(), window.low(), half);
        asm.slli(low, window.high(), Long.SIZE - half);
        asm.srli(sum.high(), window.high(), half);
        asm.or(sum.low(), sum.low(), low);
        add(sum, window);
        int next = tabulate(sum, half / 2, offset, lowMask);

        asm.slli(sum.high(), window.high(), half);
        asm.srli(high, window.low(), Long.SIZE - half);
        asm.slli(sum.low(), window.low(), half);
        asm.or(sum.high(), sum.high(), high);
        add(sum, window);
        next = tabulate(sum, half / 2, next, lowMask);
        asm.pool().free(sum.high(), sum.low());
        return tabulate(window, half / 2, next, lowMask);
    }

    private void add(Window sum, Window window) {
        asm.xor(sum.high(), sum.high(), window.high());
        asm.xor(sum.low(), sum.low(), window.low());
    }

    @Override
    void multiply() {
        XReg both = asm.pool().x("both");
        XReg toLow = asm.pool().x("toLow");
        asm.xor(both, high, low);
        middle(toLow, high, ofHigh);
        middle(high, low, ofLow);
        middle(both, both, ofSum);
        asm.comment("reduce");
        asm.xor(low, toLow, both);
        asm.xor(high, high, both);
        series.addLowProduct(high, low, both);
        asm.pool().free(both, toLow);
    }

    /** Gives the middle word of the product of a word and the window at {@code table}. */
    private void middle(XReg result, XReg word, int table) {
        asm.comment("multiply " + word.name());
        XReg[] slices = asm.pool().xs("slice", SLICES);
        Entries entries = new Entries(table);
        for (int i = 0; i < SLICES; i++) {
            if (i > 0) {
                asm.srli(slices[i], word, i);
            }
            entries.loadNextWord();
            asm.and(slices[i], i > 0 ? slices[i] : word, mask);
        }
        List<XReg> products = operands(Arrays.asList(slices));
        multiplyAll(products, entries);
        asm.pool().free(entries.highs);
        asm.pool().free(entries.lows);
        join(result, combine(products));
        asm.pool().free(products.toArray(new XReg[0]));
    }

    /** Karatsuba's operands: those of the lower half, of the upper, and of their sum. */
    private List<XReg> operands(List<XReg> slices) {
        if (slices.size() == 1) {
            return slices;
        }
        int half = slices.size() / 2;
        List<XReg> sums = Arrays.asList(asm.pool().xs("sum", half));
        for (int i = 0; i < half; i++) {
            asm.xor(sums.get(i), slices.get(i), slices.get(half + i));
        }
        List<XReg> operands = new ArrayList<>(operands(slices.subList(0, half)));
        operands.addAll(operands(slices.subList(half, slices.size())));
        operands.addAll(operands(sums));
        return operands;
    }

    /** Multiplies in place. Each sum lags a product behind, for an in-order core's sake. */
    private void multiplyAll(List<XReg> operands, Entries entries) {
        for (int i = 0; i <= PRODUCTS; i++) {
            if (i < PRODUCTS) {
                asm.mulhu(entries.low(i), operands.get(i), entries.low(i));
                entries.loadNextWord();
                asm.mul(operands.get(i), operands.get(i), entries.high(i));
                entries.loadNextWord();
            }
            if (i > 0) {
                asm.xor(operands.get(i - 1), operands.get(i - 1), entries.low(i - 1));
            }
        }
    }

    /** Adds up the products of {@link #operands}, and returns the slices of the result. */
    private List<XReg> combine(List<XReg> products) {
        if (products.size() == 1) {
            return products;
        }
        int third = products.size() / 3;
        List<XReg> ofLower = combine(products.subList(0, third));
        List<XReg> slices = new ArrayList<>(combine(products.subList(third, 2 * third)));
        List<XReg> shared = combine(products.subList(2 * third, products.size()));
        slices.addAll(ofLower);
        for (int i = 0; i < slices.size(); i++) {
            asm.xor(slices.get(i), slices.get(i), shared.get(i % shared.size()));
        }
        return slices;
    }

    /** Clears the holes of the slices, and puts them together. */
    private void join(XReg word, List<XReg> slices) {
        for (XReg slice : slices) {
            asm.and(slice, slice, mask);
        }
        Integers.shiftAdd(asm, slices.get(0), slices.get(1), 1, slices.get(0));
        Integers.shiftAdd(asm, slices.get(2), slices.get(3), 1, slices.get(2));
        Integers.shiftAdd(asm, word, slices.get(2), 2, slices.get(0));
    }

    /** Streams a window's entries through a few registers, two entries ahead of their use. */
    private final class Entries {
        private final XReg[] highs = asm.pool().xs("entryHigh", 2);

        /** There are more of these, as each goes on to hold a product until that is added. */
        private final XReg[] lows = asm.pool().xs("entryLow", 4);

        private final int table;
        private int loadedWords;

        Entries(int table) {
            this.table = table;
        }

        XReg high(int entry) {
            return highs[entry % highs.length];
        }

        XReg low(int entry) {
            return lows[entry % lows.length];
        }

        /** Does nothing once the last has been loaded. */
        void loadNextWord() {
            int entry = loadedWords / 2;
            if (entry < PRODUCTS) {
                XReg word = loadedWords % 2 == 0 ? low(entry) : high(entry);
                asm.ld(word, XReg.SP, table + loadedWords * Long.BYTES);
                loadedWords++;
            }
        }
    }
}
