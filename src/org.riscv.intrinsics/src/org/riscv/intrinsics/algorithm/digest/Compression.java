package org.riscv.intrinsics.algorithm.digest;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Words;

/**
 * The loop over blocks of SHA-1 and SHA-2, in integer registers. The rounds need nearly all of
 * those, so the pointers wait in scratch memory.
 */
public abstract class Compression {
    /** The words of a block. */
    public static final int WORDS = 16;

    protected final KernelAssembler asm;
    protected final WordOps ops;

    /** The working variables, a and on. */
    protected XReg[] letters = {};

    private final int stateWords;
    private final int stateSlot;
    private final int dataSlot;
    private final int endSlot;

    protected Compression(KernelAssembler asm, int wordBytes, int stateWords) {
        this.asm = asm;
        this.ops = new WordOps(asm, wordBytes);
        this.stateWords = stateWords;
        stateSlot = asm.scratch(3 * Long.BYTES);
        dataSlot = stateSlot + Long.BYTES;
        endSlot = dataSlot + Long.BYTES;
    }

    /** All rounds, with their message schedule. It frees the block's registers. */
    protected abstract void rounds(XReg[] block);

    /** All rounds, on what {@link Lanes} has prepared. It may overwrite the pointer. */
    protected abstract void preparedRounds(XReg sums);

    /** Clears what {@link #rounds} has left in scratch memory. */
    protected void wipe() {}

    /** The register that has a letter's value in a round. */
    protected final XReg in(int round, char letter) {
        return letters[Math.floorMod(letter - 'a' - round, letters.length)];
    }

    /** What {@link Lanes} has prepared for some rounds, from one on. */
    protected final XReg[] loadSums(Region code, XReg sums, int round) {
        XReg[] loaded = new XReg[asm.parameter("loads", ops.prefersRuns() ? 8 : 1, 1, 2, 4, 8)];
        for (int i = 0; i < loaded.length; i++) {
            loaded[i] = code.x("sum");
            asm.lw(loaded[i], sums, (round + i) * Lanes.STRIDE);
        }
        return loaded;
    }

    /** The whole kernel. With lanes, those take the bulk of the blocks. */
    public final void emit(@Nullable Lanes lanes) {
        Label done = asm.label("done");
        begin(done);
        if (lanes != null) {
            inLanes(lanes, done);
        }
        Label next = asm.here("next_block");
        rounds(loadBlock());
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg left;
            try (Region region = ops.region()) {
                left = bytesLeft();
                accumulate();
            }
            asm.bnez(left, next);
        }
        wipe();
        asm.bind(done);
    }

    private void begin(Label done) {
        XReg data = asm.argument("data");
        XReg state = asm.argument("state");
        XReg end = asm.argument("length");
        asm.beqz(end, done);
        asm.add(end, end, data);
        asm.sd(state, XReg.SP, stateSlot);
        asm.sd(data, XReg.SP, dataSlot);
        asm.sd(end, XReg.SP, endSlot);
        letters = asm.pool().xs("letter", stateWords);
        for (int i = 0; i < stateWords; i++) {
            ops.load(letters[i], state, i * ops.bytes());
        }
        asm.pool().free(data, state, end);
    }

    private XReg bytesLeft() {
        XReg left = asm.pool().x("left");
        XReg data = asm.pool().x("data");
        asm.ld(left, XReg.SP, endSlot);
        asm.ld(data, XReg.SP, dataSlot);
        asm.sub(left, left, data);
        asm.pool().free(data);
        return left;
    }

    private void inLanes(Lanes lanes, Label done) {
        Label singly = asm.label("singly");
        int blockBits = Integer.numberOfTrailingZeros(WORDS * ops.bytes());
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg blocks = bytesLeft();
            XReg data = asm.pool().x("data");
            XReg least = asm.constant("least", lanes.leastBlocks());
            asm.srli(blocks, blocks, blockBits);
            asm.blt(blocks, least, singly);
            asm.ld(data, XReg.SP, dataSlot);
            XReg lane = asm.pool().x("lane");
            asm.comment("A vector's elements must be aligned.");
            asm.andi(lane, data, Integer.BYTES - 1);
            asm.bnez(lane, singly);
            Label batch = asm.here("next_batch");
            XReg end = asm.pool().x("lanesEnd");
            lanes.prepare(data, blocks, end);
            asm.sub(blocks, blocks, end);
            asm.slli(lane, end, blockBits);
            asm.add(data, data, lane);
            asm.addi(lane, XReg.SP, lanes.start());
            Integers.shiftAdd(asm, end, end, 2, lane);
            Label each = asm.here("next_lane");
            XReg sums = asm.pointer("sums", lane, 0);
            asm.addi(lane, lane, Integer.BYTES);
            preparedRounds(sums);
            accumulate();
            asm.bne(lane, end, each);
            asm.bge(blocks, least, batch);
            asm.sd(data, XReg.SP, dataSlot);
            lanes.wipe();
            asm.beqz(blocks, done);
        }
        asm.bind(singly);
    }

    private XReg[] loadBlock() {
        XReg[] block = asm.pool().xs("word", WORDS);
        XReg data = asm.pool().x("data");
        XReg spare = asm.pool().x("spare");
        asm.ld(data, XReg.SP, dataSlot);
        asm.addi(spare, data, WORDS * ops.bytes());
        asm.sd(spare, XReg.SP, dataSlot);
        if (!asm.has(Extension.ZBB)) {
            loadBytes(block, data, spare);
        } else if (asm.cpu().fastMisaligned()) {
            loadDoublewords(block, data);
        } else {
            Label aligned = asm.label("aligned");
            Label loaded = asm.label("loaded");
            asm.andi(spare, data, Long.BYTES - 1);
            asm.beqz(spare, aligned);
            Label byBytes = asm.label("by_bytes");
            Words.unlessAlignedAsArrays(asm, data, spare, byBytes);
            try (Region region = asm.scheduled()) {
                Words words = new Words(asm.cpu(), ops.bytes(), Integer.BYTES);
                for (int i = 0; i < WORDS; i++) {
                    words.loadBigEndian(
                            asm,
                            block[i],
                            data,
                            i * ops.bytes(),
                            i + 2 < WORDS ? block[i + 2] : spare);
                }
            }
            asm.j(loaded);
            asm.bind(byBytes);
            loadBytes(block, data, spare);
            asm.j(loaded);
            asm.bind(aligned);
            loadDoublewords(block, data);
            asm.bind(loaded);
        }
        asm.pool().free(data, spare);
        return block;
    }

    private void loadDoublewords(XReg[] block, XReg data) {
        int each = Long.BYTES / ops.bytes();
        try (Region region = ops.region()) {
            for (int i = 0; i < WORDS; i += each) {
                asm.ld(block[i + each - 1], data, i * ops.bytes());
            }
            for (int i = 0; i < WORDS; i += each) {
                XReg last = block[i + each - 1];
                asm.rev8(last, last);
                if (each > 1) {
                    asm.srli(block[i], last, Integer.SIZE);
                }
            }
        }
    }

    /** The registers of later words hold the bytes meanwhile. */
    private void loadBytes(XReg[] block, XReg data, XReg spare) {
        try (Region region = asm.scheduled()) {
            for (int i = 0; i < WORDS; i++) {
                asm.lbu(block[i], data, i * ops.bytes());
                for (int at = 1; at < ops.bytes(); at++) {
                    int later = i + 1 + at % 3;
                    XReg piece = later < WORDS ? block[later] : spare;
                    asm.lbu(piece, data, i * ops.bytes() + at);
                    asm.slli(block[i], block[i], Byte.SIZE);
                    asm.or(block[i], block[i], piece);
                }
            }
        }
    }

    private void accumulate() {
        try (Region code = ops.region()) {

            XReg state = code.x("state");
            asm.ld(state, XReg.SP, stateSlot);
            XReg[] before = new XReg[stateWords];
            int run = asm.parameter("stateRun", ops.prefersRuns() ? 8 : 4, 2, 4, 8);
            for (int first = 0; first < stateWords; first += run) {
                int end = Math.min(first + run, stateWords);
                for (int i = first; i < end; i++) {
                    before[i] = code.x("before");
                    ops.load(before[i], state, i * ops.bytes());
                }
                for (int i = first; i < end; i++) {
                    asm.add(letters[i], letters[i], before[i]);
                }
                for (int i = first; i < end; i++) {
                    ops.store(letters[i], state, i * ops.bytes());
                }
            }
        }
    }
}
