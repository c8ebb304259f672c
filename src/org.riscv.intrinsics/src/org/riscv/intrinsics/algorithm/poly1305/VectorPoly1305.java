package org.riscv.intrinsics.algorithm.poly1305;

import static org.riscv.intrinsics.algorithm.poly1305.BlockLoop.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.poly1305.PowerTable.COLUMN;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Scratch;

import java.util.Set;

/**
 * Poly1305 as a dot product of the data's 32-bit words with powers of r in radix 2^26.
 *
 * <p>The hash is linear in the data, so a block need not stay in one lane, nor be cut into limbs. A
 * vector is loaded as it lies in memory, and each lane sums the words that fall into it. Lanes get
 * their weights only at the end. With {@code p = r^blocksPerVector}:
 *
 * <pre>
 * for each run of k vectors:
 *     sums = sums * p^k + words[0] * p^(k-1) + ... + words[k-1] * p^0
 *     carry
 * h = 0
 * for each four lanes s0 to s3:
 *     h = (h + s0 + s1 * 2^32 + s2 * 2^64 + s3 * 2^96) * r
 * </pre>
 *
 * <p>A vector of data costs one load and five widening multiply-adds. Longer runs need fewer
 * carries but more powers, so k grows with the length. Short input, and the blocks after the last
 * group of vectors, go as in {@link ScalarPoly1305}.
 */
public final class VectorPoly1305 extends ConstantTimeKernel {
    /** Beyond it, offsets outgrow their fields, and the powers would outweigh most messages. */
    private static final int MAX_VLEN = 2048;

    private static final int GROUP_COLUMNS = LaneSums.GROUP * COLUMN;

    public VectorPoly1305() {
        super("poly1305-v", Poly1305.ABSORB, Extension.V);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    public boolean runsOn(Cpu cpu) {
        return super.runsOn(cpu) && cpu.vlen() <= MAX_VLEN;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        boolean isNarrow = asm.cpu().vlen() == Cpu.MIN_VLEN;
        int usualLeast = (isNarrow ? 64 : 24) + (asm.core().isInOrder() ? 0 : 32);
        int leastVectors = asm.parameter("leastVectors", usualLeast, 24, 32, 56, 64, 96);
        int sumsBytes = Limbs.COUNT * asm.cpu().vlenb();
        int scratchBytes = sumsBytes + PowerTable.BYTES;
        int sums = asm.scratch(scratchBytes);
        XReg data = asm.argument("data");
        XReg length = asm.argument("length");
        XReg accumulator = asm.argument("accumulator");
        XReg end = length.as("end");
        Label shortInput = asm.label("short_input");
        Label blocks = asm.label("blocks");
        Label finish = asm.label("finish");
        Label done = asm.label("done");

        asm.beqz(length, done);
        Multiplier r = Multiplier.load(asm);
        XReg least = asm.constant("least", (long) leastVectors * asm.cpu().vlenb());
        asm.blt(length, least, shortInput);
        asm.pool().free(least);
        asm.branchIfOtherVlen(shortInput);

        sumLanes(asm, r, sums, sums + sumsBytes);
        Residue h = Residue.named(asm, "h");
        weighLanes(asm, h, r, sums);
        Scratch.wipe(asm, sums, scratchBytes);
        asm.bnez(length, blocks);
        asm.j(finish);

        asm.bind(shortInput);
        h.load(accumulator);
        asm.bind(blocks);
        asm.add(end, data, length);
        new BlockLoop(asm, data, end, h, r).emit();
        asm.bind(finish);
        h.store(accumulator);
        asm.bind(done);
    }

    /**
     * Takes all whole groups of vectors off the data, and stores the lanes' sums. Vectors are
     * counted in bytes of a row of the table, which has a column for each vector of a run.
     */
    private static void sumLanes(
            KernelAssembler asm, Multiplier r, int sumsOffset, int tableOffset) {
        try (var scope = asm.pool().scope()) {
            XReg length = asm.argument("length");
            XReg table = asm.pool().x("table");
            XReg run = asm.pool().x("run");
            int groupBytes = LaneSums.GROUP * asm.cpu().vlenb();
            int groupShift = Integer.numberOfTrailingZeros(groupBytes);
            asm.srli(run, length, groupShift);
            chooseRun(asm, run);
            asm.addi(table, XReg.SP, tableOffset);
            PowerTable.seed(asm, r, asm.cpu().vlenb() / BLOCK_BYTES, table);
            LaneSums sums = LaneSums.allocate(asm);
            PowerTable.extend(asm, sums, table, run);

            XReg left = asm.pool().x("left");
            asm.srli(left, length, groupShift);
            XReg column = asm.constant("column", GROUP_COLUMNS);
            XReg lag = asm.pool().x("lag");
            asm.andi(length, length, groupBytes - 1);
            asm.mul(left, left, column);
            sums.start(asm.argument("accumulator"));
            asm.comment(
                    "the accumulator joins the first vector, so the first run takes it times"
                            + " p^(k-1)");
            asm.li(lag, COLUMN);

            Label nextRun = asm.here("next_run");
            Integers.min(asm, run, left);
            asm.sub(left, left, run);
            asm.add(column, table, run);
            asm.sub(lag, column, lag);
            try (var region = asm.scheduled(LaneSums.WORDS)) {
                sums.multiply(lag);
            }
            sums.addRun(asm.argument("data"), column, table);
            asm.li(lag, 0);
            try (var region = asm.scheduled(LaneSums.WORDS)) {
                sums.carry();
            }
            asm.bnez(left, nextRun);
            sums.store(XReg.SP, sumsOffset, asm.cpu().vlenb());
        }
    }

    /** Turns the number of groups into the size of a run. The best grows as its square root. */
    private static void chooseRun(KernelAssembler asm, XReg run) {
        asm.srli(
                run,
                run,
                asm.parameter("runGrowthShift", asm.cpu().vlen() == Cpu.MIN_VLEN ? 4 : 3, 3, 4, 5));
        asm.addi(run, run, asm.parameter("leastGroups", 2, 1, 3));
        XReg constant = asm.constant("constant", LaneSums.MAX_GROUPS);
        Integers.min(asm, run, constant);
        asm.li(constant, GROUP_COLUMNS);
        asm.mul(run, run, constant);
        asm.pool().free(constant);
    }

    /** Each four lanes stand for one block. */
    private static void weighLanes(KernelAssembler asm, Residue h, Multiplier r, int sumsOffset) {
        asm.comment("weigh the lanes");
        h.set(0);
        XReg lanes = asm.pointer("lanes", XReg.SP, sumsOffset);
        Label nextLanes = asm.here("next_lanes");
        try (var region = asm.scheduled()) {
            Limbs block = joinLanes(asm, lanes);
            h.add(block);
            block.free();
            h.multiply(r);
        }
        asm.addi(lanes, lanes, BLOCK_BYTES);
        XReg end = asm.pointer("lanesEnd", XReg.SP, sumsOffset + asm.cpu().vlenb());
        asm.bne(lanes, end, nextLanes);
        asm.pool().free(lanes, end);
    }

    /** Gives {@code s0 + s1 * 2^32 + s2 * 2^64 + s3 * 2^96}, in limbs below 2^51. */
    private static Limbs joinLanes(KernelAssembler asm, XReg lanes) {
        int vlenb = asm.cpu().vlenb();
        Limbs block = new Limbs(asm);
        int offset = BLOCK_BYTES - Integer.BYTES;
        block.loadInts(lanes, offset, vlenb);
        while (offset > 0) {
            offset -= Integer.BYTES;
            block.shiftLeft32();
            XReg[] next = asm.pool().xs("next", 2);
            asm.lw(next[0], lanes, offset);
            for (int i = 0; i < Limbs.COUNT; i++) {
                if (i + 1 < Limbs.COUNT) {
                    asm.lw(next[(i + 1) % 2], lanes, (i + 1) * vlenb + offset);
                }
                asm.add(block.get(i), block.get(i), next[i % 2]);
            }
            asm.pool().free(next);
        }
        return block;
    }
}
