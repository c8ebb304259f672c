package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;

import java.util.List;

/**
 * Fixsliced AES, after Adomnicai and Peyrin, in registers of either kind. A batch of blocks is
 * transposed into eight planes, of which plane i holds bit i of every byte. SubBytes is then a
 * circuit, and multiplying by x takes only XORs.
 *
 * <p>ShiftRows is never done. MixColumns follows the {@link Skew} that this leaves, and the input
 * is given the skew with which the output comes out straight.
 */
abstract class SlicedCipher extends SlicedEmitter {
    final Skew skew;
    final boolean decrypts;
    private final List<Circuit.LogicGate> sBox;

    SlicedCipher(SlicedKeys keys) {
        super(keys.asm);
        skew = keys.skew;
        decrypts = skew == Skew.DECRYPTING;
        sBox = (decrypts ? SBoxes.Inverse.CIRCUIT : SBoxes.Forward.CIRCUIT).gates();
    }

    /** Emits an XOR or an AND on the slots of a round, of which the first eight are the state. */
    abstract void emit(Circuit.LogicGate gate);

    abstract void addRoundKey();

    /** Counts one round off, and so moves to the next key. */
    abstract void nextRound();

    abstract void branchIfNoRoundsRemain(Label target);

    /** Emits {@link #mixColumns} so that it follows the current phase, and then a jump. */
    abstract void mixColumnsAndJump(Label target);

    /**
     * Moves each column of the planes at {@code source} up by some rows, and sets the planes at
     * {@code result} to that XOR the planes at {@code other}. Each is the number of a first slot.
     * The moved planes are left at {@code moved}, unless that is the source, which is then lost.
     */
    abstract void rotateAndXor(int source, int rows, int moved, int other, int result);

    /** Turns the blocks into planes, with the skew of the first round, and finds the first key. */
    abstract void intoPlanes();

    abstract void intoBlocks();

    /** The whole cipher, as a loop with one S-box in it. */
    final void runRounds() {
        Label last = asm.label("last_round");
        begin();
        Label round = asm.here("round");
        substitute();
        branchIfNoRoundsRemain(last);
        mixColumnsAndJump(round);
        asm.bind(last);
        end();
    }

    final void begin() {
        intoPlanes();
        if (decrypts) {
            addRoundKey();
        }
    }

    /** A round but for MixColumns. */
    final void substitute() {
        beforeSBox();
        sBox(0, gates());
        afterSBox();
    }

    final void beforeSBox() {
        if (!decrypts) {
            addRoundKey();
        }
        nextRound();
        asm.comment("the S-box");
    }

    final int gates() {
        return sBox.size();
    }

    /** Some of its gates. */
    final void sBox(int from, int to) {
        for (Circuit.LogicGate gate : sBox.subList(from, to)) {
            emit(gate);
        }
    }

    final void afterSBox() {
        if (decrypts) {
            addRoundKey();
        }
    }

    final void end() {
        if (!decrypts) {
            addRoundKey();
        }
        intoBlocks();
    }

    /**
     * MixColumns or its inverse. With R to move a column up by one row, and c = a + Ra:
     *
     * <pre>
     * MixColumns(a)    = Ra + 2c + RRc
     * InvMixColumns(a) = d + e + RRe,  where d = a + 2c and e = c + 4d
     * </pre>
     *
     * It leaves the slots from 16 up to {@link #rotateAndXor}.
     */
    final void mixColumns() {
        int state = 0;
        int partial = PLANES;
        if (decrypts) {
            rotateAndXor(state, 1, partial, state, partial);
            addMultiple(state, partial, 1);
            addMultiple(partial, state, 2);
            addMultiple(state, partial, 0);
            rotateAndXor(partial, 2, partial, state, state);
        } else {
            rotateAndXor(state, 1, partial, state, state);
            addMultiple(partial, state, 1);
            rotateAndXor(state, 2, state, partial, state);
        }
    }

    /** Adds x^power times the planes at {@code source} to those at {@code sum}. */
    private void addMultiple(int sum, int source, int power) {
        int product = 1 << power;
        for (int plane = 0; plane < PLANES; plane++) {
            for (int bits = product; bits != 0; bits &= bits - 1) {
                int target = sum + Integer.numberOfTrailingZeros(bits);
                emit(new Circuit.LogicGate(Op.XOR, target, target, source + plane));
            }
            product = Rijndael.twice(product);
        }
    }
}
