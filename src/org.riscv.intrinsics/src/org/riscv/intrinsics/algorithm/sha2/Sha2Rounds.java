package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.algorithm.digest.Compression;
import org.riscv.intrinsics.algorithm.digest.Lanes;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * The rounds of SHA-2. Of the 16 words in the schedule's window, the even ones are in registers. An
 * odd one is stored once and loaded twice, as registers also hold the oldest and the newest of
 * those.
 */
final class Sha2Rounds extends Compression {
    private static final int HALF = WORDS / 2;

    private final Variant variant;
    private final int[][] amounts = new int[Variant.Sigma.values().length][];
    private final int oddWords;

    /** By turns a ^ b, which is the next round's b ^ c. */
    private XReg[] differences = {};

    Sha2Rounds(KernelAssembler asm, Variant variant) {
        super(asm, variant.wordBytes(), HALF);
        this.variant = variant;
        for (Variant.Sigma sigma : Variant.Sigma.values()) {
            amounts[sigma.ordinal()] = variant.amounts(sigma);
        }
        oddWords = asm.scratch(HALF * ops.bytes());
    }

    @Override
    protected void rounds(XReg[] block) {
        for (int i = 1; i < WORDS - 1; i += 2) {
            ops.store(block[i], XReg.SP, slot(i));
            asm.pool().free(block[i]);
        }
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg constants = asm.pool().x("constants");
            asm.la(constants, variant.table());
            begin();
            scheduledRounds(block, constants);
            lastRounds(block, constants);
        }
        for (int i = 0; i < WORDS; i += 2) {
            asm.pool().free(block[i]);
        }
        asm.pool().free(block[WORDS - 1]);
    }

    /** All but the last 16, each of which also makes the word for 16 rounds on. */
    private void scheduledRounds(XReg[] block, XReg constants) {
        XReg newest = block[WORDS - 1];
        XReg end = asm.pointer("end", constants, (long) (variant.rounds() - WORDS) * ops.bytes());
        Label again = asm.here("next_rounds");
        try (Region code = ops.region()) {
            for (int round = 0; round < WORDS; round += 2) {
                XReg even = block[round];
                if (round == HALF) {
                    asm.addi(constants, constants, WORDS * ops.bytes());
                }
                XReg[] sums = constants(code, constants, round < HALF ? round : round - WORDS, 2);
                XReg odd = code.x("odd");
                XReg middle = code.x("middle");
                ops.load(odd, XReg.SP, slot(round + 1));
                ops.load(middle, XReg.SP, slot(round + 9));
                ops.store(newest, XReg.SP, slot(round + WORDS - 1));
                asm.add(sums[0], sums[0], even);
                asm.add(sums[1], sums[1], odd);
                asm.add(even, even, middle);
                round(code, round, sums[0]);
                asm.add(even, even, sigma(code, Variant.Sigma.SMALL_0, odd));
                asm.add(
                        even,
                        even,
                        sigma(code, Variant.Sigma.SMALL_1, block[(round + 14) % WORDS]));
                asm.add(odd, odd, block[(round + 10) % WORDS]);
                asm.add(newest, odd, sigma(code, Variant.Sigma.SMALL_1, newest));
                round(code, round + 1, sums[1]);
                asm.add(
                        newest,
                        newest,
                        sigma(code, Variant.Sigma.SMALL_0, block[(round + 2) % WORDS]));
            }
        }
        asm.bne(constants, end, again);
        asm.pool().free(end);
    }

    private void lastRounds(XReg[] block, XReg constants) {
        try (Region code = ops.region()) {
            for (int round = 0; round < WORDS; round += 2) {
                XReg[] sums = constants(code, constants, round, 2);
                XReg odd = round + 2 < WORDS ? code.x("odd") : block[WORDS - 1];
                if (round + 2 < WORDS) {
                    ops.load(odd, XReg.SP, slot(round + 1));
                }
                asm.add(sums[0], sums[0], block[round]);
                asm.add(sums[1], sums[1], odd);
                round(code, round, sums[0]);
                round(code, round + 1, sums[1]);
            }
        }
    }

    @Override
    protected void preparedRounds(XReg sums) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            begin();
            try (Region code = asm.loop("next_rounds", variant.rounds() / WORDS, 0)) {
                code.inRuns(ops.prefersRuns());
                for (int round = 0; round < WORDS; ) {
                    for (XReg sum : loadSums(code, sums, round)) {
                        round(code, round++, sum);
                    }
                }
                asm.addi(sums, sums, WORDS * Lanes.STRIDE);
            }
        }
    }

    @Override
    protected void wipe() {
        for (int at = 0; at < HALF * ops.bytes(); at += Long.BYTES) {
            asm.sd(XReg.ZERO, XReg.SP, oddWords + at);
        }
    }

    private int slot(int word) {
        return oddWords + word % WORDS / 2 * ops.bytes();
    }

    private void begin() {
        differences = asm.pool().xs("difference", 2);
        asm.pool().lendAllToRegions();
        asm.xor(differences[1], in(0, 'b'), in(0, 'c'));
    }

    private XReg[] constants(Region code, XReg table, int round, int count) {
        XReg[] loaded = new XReg[count];
        for (int i = 0; i < count; i++) {
            loaded[i] = code.x("sum");
            ops.load(loaded[i], table, (round + i) * ops.bytes());
        }
        return loaded;
    }

    private void round(Region code, int round, XReg wordAndConstant) {
        XReg h = in(round, 'h');
        asm.add(h, h, wordAndConstant);
        XReg choice = code.x("choice");
        asm.xor(choice, in(round, 'f'), in(round, 'g'));
        asm.and(choice, choice, in(round, 'e'));
        asm.xor(choice, choice, in(round, 'g'));
        asm.add(h, h, choice);
        asm.add(h, h, sigma(code, Variant.Sigma.BIG_1, in(round, 'e')));
        asm.add(in(round, 'd'), in(round, 'd'), h);

        XReg majority = differences[(round + 1) % 2];
        asm.xor(differences[round % 2], in(round, 'a'), in(round, 'b'));
        asm.and(majority, majority, differences[round % 2]);
        asm.xor(majority, majority, in(round, 'b'));
        asm.add(h, h, majority);
        asm.add(h, h, sigma(code, Variant.Sigma.BIG_0, in(round, 'a')));
    }

    /** Its rotations are nested, so that it needs few registers. */
    private XReg sigma(Region code, Variant.Sigma sigma, XReg x) {
        int[] by = amounts[sigma.ordinal()];
        boolean isBig = sigma == Variant.Sigma.BIG_0 || sigma == Variant.Sigma.BIG_1;
        XReg sum = code.x("sigma");
        XReg from = x;
        for (int i = isBig ? 2 : 1; i > 0; i--) {
            ops.rotateRight(code, sum, from, by[i] - by[i - 1]);
            asm.xor(sum, sum, x);
            from = sum;
        }
        ops.rotateRight(code, sum, sum, by[0]);
        if (!isBig) {
            XReg shifted = code.x("shifted");
            ops.shiftRight(shifted, x, by[2]);
            asm.xor(sum, sum, shifted);
        }
        return sum;
    }
}
