package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

/**
 * The round keys of {@link ChainLoop}, as {@link Nibbles}. One pointer serves four keys, one of
 * each phase. That for the last four equals sp, so its end needs no register.
 */
final class ChainKeys extends SlicedKeys {
    static final long AFFINE = Bits.repeat(Rijndael.AFFINE_CONSTANT, Byte.SIZE);

    /** The bytes from one pointer to the next. */
    static final int STRIDE = Skew.PHASES * BLOCK;

    /** The schedule's first key is also kept in this place, which is the same for every size. */
    private static final int FIRST = Rijndael.MAX_ROUNDS;

    private final Constants constants;
    private final int offset = asm.scratch((FIRST + 1) * BLOCK);

    /** Emits the slicing. */
    ChainKeys(Message message, Constants constants) {
        super(message);
        this.constants = constants;
        slice(message.keys);
    }

    /** Points at the keys among which is that of the first round. */
    void point(XReg pointer) {
        asm.addi(pointer, rounds, -1);
        asm.slli(pointer, pointer, Integer.numberOfTrailingZeros(BLOCK));
        asm.andi(pointer, pointer, -STRIDE);
        asm.add(pointer, pointer, SP);
    }

    void load(XReg[] key, XReg pointer, int phase) {
        loadWords(key, pointer, offset + phase * BLOCK);
    }

    /** Loads the key that is added before the rounds. */
    void loadFirst(XReg[] key) {
        load(key, SP, FIRST);
    }

    void wipe() {
        clearWords((FIRST + 1) * WORDS, SP, offset);
    }

    @Override
    void sliceKey(XReg source, XReg phase, XReg addsConstant) {
        XReg[] key = asm.pool().xs("key", WORDS);
        XReg[] spare = asm.pool().xs("spare", 2 * WORDS);
        XReg[] masks = asm.pool().xs("mask", Nibbles.STEPS);
        constants.load(spare[WORDS], AFFINE);
        Nibbles.loadMasks(constants, masks);
        loadBlock(key, source, Integer.BYTES, spare);
        asm.and(addsConstant, addsConstant, spare[WORDS]);
        for (XReg half : key) {
            asm.xor(half, half, addsConstant);
        }
        Nibbles.fromKey(asm, key, masks, spare[0]);
        skew(key, phase, masks, spare);
        XReg pointer = phase.as("roundKey");
        pointAt(pointer, SP, rounds, BLOCK);
        for (int i = 0; i < WORDS; i++) {
            asm.sd(key[i], pointer, offset + i * Long.BYTES);
            asm.sd(key[i], SP, offset + FIRST * BLOCK + i * Long.BYTES);
        }
    }

    /** A key is ahead by one ShiftRows for each step of its phase. */
    private void skew(XReg[] key, XReg phase, XReg[] masks, XReg[] spare) {
        Label skewed = asm.label("key_skewed");
        asm.beqz(phase, skewed);
        var rows = new Rows.RowShift(false, masks[0].as("lowerLeft"), masks[1].as("oddRows"));
        rows.loadMasks(constants);
        Label shift = asm.here("shift_key");
        asm.addi(phase, phase, -1);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < WORDS; i++) {
                rows.emit(asm, key[i], spare[i], spare[WORDS + i]);
            }
        }
        asm.bnez(phase, shift);
        asm.bind(skewed);
    }
}
