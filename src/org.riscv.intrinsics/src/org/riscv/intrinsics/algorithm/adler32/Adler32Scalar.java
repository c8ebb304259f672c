package org.riscv.intrinsics.algorithm.adler32;

import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Adler-32 for any RV64GC, with the sums in the four 16-bit lanes of a register.
 *
 * <p>A block is up to 16 aligned words. With {@code pairs(w)} for the sums of a word's adjacent
 * bytes, and {@code evens(w)} for the first byte of each pair:
 *
 * <pre>
 * for each word w:  earlier += pairs;  pairs += pairs(w);  evens += evens(w)
 * b += bytes * a + 8 * sum(earlier) + dot(pairs, [7, 5, 3, 1]) + sum(evens)
 * a += sum(pairs)
 * </pre>
 *
 * <p>The loop splits off only the odd bytes, and otherwise adds up whole words. Addition is linear,
 * so taking the odd bytes out of those totals afterwards leaves the even ones.
 */
public final class Adler32Scalar extends Kernel {
    /** With one more word, {@code earlier} could overflow its lanes. */
    private static final int BLOCK_BYTES = 16 * Long.BYTES;

    private static final int REDUCE_EVERY_BYTES = 2048;

    /** A head before the blocks, or a tail after them, is shorter than a block. */
    static final int MAX_UNREDUCED_BYTES = REDUCE_EVERY_BYTES + 2 * BLOCK_BYTES;

    private static final long ONE_IN_EACH_LANE = 0x0001_0001_0001_0001L;
    private static final int TOP_LANE = Long.SIZE - Short.SIZE;

    public Adler32Scalar() {
        super("adler32-scalar", Adler32.UPDATE);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        new SumsByWords(asm).emit();
    }

    /** Totals of whole words, and of their odd bytes moved down into the lanes. */
    private record Totals(XReg words, XReg odds) {}

    private static final class SumsByWords extends Adler32Sums {
        private final int stepWords;

        SumsByWords(KernelAssembler asm) {
            super(asm);
            stepWords = asm.parameter("stepWords", 4, 2, 8);
        }

        void emit() {
            Label tail = asm.label("tail");
            try (var scope = pool.scope()) {
                XReg head = pool.x("head");
                asm.sltiu(head, length, (stepWords + 1) * Long.BYTES);
                asm.bnez(head, tail);
                asm.comment("Bytes up to a word boundary");
                asm.neg(head, data);
                asm.andi(head, head, Long.BYTES - 1);
                asm.sub(length, length, head);
                addBytes(head);
            }
            addBlocks();
            asm.bind(tail);
            addBytes(length);
            finish();
        }

        /** Overwrites {@code count}. */
        private void addBytes(XReg count) {
            Label done = asm.label("bytes_done");
            XReg value = pool.x("byte");
            XReg end = count.as("end");
            asm.beqz(count, done);
            asm.add(end, data, count);
            Label loop = asm.here("bytes");
            asm.lbu(value, data, 0);
            asm.addi(data, data, 1);
            asm.add(a, a, value);
            asm.add(b, b, a);
            asm.bne(data, end, loop);
            asm.bind(done);
            pool.free(value);
        }

        /** Takes at least one step, and leaves less than one. */
        private void addBlocks() {
            try (var scope = pool.scope()) {
                XReg ones = asm.constant("ones", ONE_IN_EACH_LANE);
                XReg lowBytes = pool.x("lowBytes");
                XReg bytes = pool.x("bytes");
                asm.slli(lowBytes, ones, Byte.SIZE);
                asm.sub(lowBytes, lowBytes, ones);

                Label next = asm.here("next_block");
                Label block = asm.label("block");
                Label done = asm.label("blocks_done");
                asm.li(bytes, BLOCK_BYTES);
                asm.bgeu(length, bytes, block);
                asm.andi(bytes, length, -stepWords * Long.BYTES);
                asm.beqz(bytes, done);
                asm.bind(block);
                addBlock(bytes, ones, lowBytes);
                asm.comment("Reduce at regular intervals, but not just before the end");
                asm.andi(bytes, length, REDUCE_EVERY_BYTES - BLOCK_BYTES);
                asm.bnez(bytes, next);
                asm.sltiu(bytes, length, BLOCK_BYTES);
                asm.bnez(bytes, next);
                reduce();
                asm.j(next);
                asm.bind(done);
            }
        }

        /** Overwrites {@code bytes}. */
        private void addBlock(XReg bytes, XReg ones, XReg lowBytes) {
            try (var scope = pool.scope()) {
                Totals all = new Totals(pool.x("words"), pool.x("odds"));
                Totals earlier = new Totals(pool.x("earlierWords"), pool.x("earlierOdds"));
                XReg[] word = pool.xs("word", 2);
                XReg end = bytes.as("end");
                asm.mul(word[0], bytes, a);
                asm.sub(length, length, bytes);
                asm.add(end, data, bytes);
                for (XReg total : new XReg[] {all.words, all.odds, earlier.words, earlier.odds}) {
                    asm.mv(total, ZERO);
                }
                asm.add(b, b, word[0]);

                Label loop = asm.here("words");
                for (int i = 0; i < stepWords; i += word.length) {
                    addTwoWords(i * Long.BYTES, word, all, earlier, lowBytes);
                }
                asm.addi(data, data, stepWords * Long.BYTES);
                asm.bne(data, end, loop);

                pool.free(word);
                addLanes(all, earlier, ones, lowBytes);
            }
        }

        /** The two are interleaved so that no instruction needs the one before it. */
        private void addTwoWords(
                int offset, XReg[] word, Totals all, Totals earlier, XReg lowBytes) {
            asm.ld(word[0], data, offset);
            asm.add(earlier.words, earlier.words, all.words);
            asm.ld(word[1], data, offset + Long.BYTES);
            asm.add(earlier.odds, earlier.odds, all.odds);
            asm.add(all.words, all.words, word[0]);
            asm.srli(word[0], word[0], Byte.SIZE);
            asm.add(earlier.words, earlier.words, all.words);
            asm.and(word[0], word[0], lowBytes);
            asm.add(all.words, all.words, word[1]);
            asm.srli(word[1], word[1], Byte.SIZE);
            asm.add(all.odds, all.odds, word[0]);
            asm.and(word[1], word[1], lowBytes);
            asm.add(earlier.odds, earlier.odds, all.odds);
            asm.add(all.odds, all.odds, word[1]);
        }

        /** A multiplication by {@code ones} leaves running totals in the lanes, the sum on top. */
        private void addLanes(Totals all, Totals earlier, XReg ones, XReg lowBytes) {
            separate(all, earlier);
            XReg pairs = all.odds.as("pairs");
            XReg evens = all.words.as("evens");
            XReg earlierLow = earlier.words.as("earlierLow");
            XReg earlierHigh = earlier.odds.as("earlierHigh");
            XReg ramp = pool.x("ramp");

            asm.comment("dot(pairs, [7, 5, 3, 1]) = sum(pairs) + 2 * ramp");
            asm.add(evens, evens, pairs);
            asm.mul(pairs, pairs, ones);
            asm.comment(
                    "sum(earlier) overflows a lane, so its low and high bytes are summed apart");
            asm.and(earlierLow, earlier.odds, lowBytes);
            asm.srli(earlierHigh, earlier.odds, Byte.SIZE);
            asm.and(earlierHigh, earlierHigh, lowBytes);
            asm.slli(ramp, pairs, Short.SIZE);
            XReg[] terms = {evens, earlierLow, earlierHigh, ramp};
            for (XReg lanes : terms) {
                asm.mul(lanes, lanes, ones);
            }
            asm.srli(pairs, pairs, TOP_LANE);
            for (XReg lanes : terms) {
                asm.srli(lanes, lanes, TOP_LANE);
            }

            asm.comment(
                    "a += pairs, b += evens + 8 * earlierLow + 8 * 256 * earlierHigh + 2 * ramp");
            asm.add(a, a, pairs);
            asm.slli(earlierLow, earlierLow, 3);
            asm.slli(earlierHigh, earlierHigh, 3 + Byte.SIZE);
            asm.slli(ramp, ramp, 1);
            for (XReg term : terms) {
                asm.add(b, b, term);
            }
        }

        /** Turns the totals of words and of odd bytes into those of even bytes and of pairs. */
        private void separate(Totals all, Totals earlier) {
            XReg[] inPlace = pool.xs("oddsInPlace", 2);
            asm.slli(inPlace[0], all.odds, Byte.SIZE);
            asm.slli(inPlace[1], earlier.odds, Byte.SIZE);
            asm.sub(all.words, all.words, inPlace[0]);
            asm.sub(earlier.words, earlier.words, inPlace[1]);
            asm.add(all.odds, all.odds, all.words);
            asm.add(earlier.odds, earlier.odds, earlier.words);
            pool.free(inPlace);
        }
    }
}
