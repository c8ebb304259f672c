package org.riscv.intrinsics.kernel.aes.sliced;

import static org.riscv.intrinsics.kernel.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.kernel.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.kernel.aes.Rijndael.ROWS;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Rijndael;
import org.riscv.intrinsics.kernel.aes.RoundKeys;

/**
 * Fixsliced AES, after Adomnicai and Peyrin, in registers of either kind. A batch of blocks is
 * transposed into eight planes, of which plane i holds bit i of every byte. SubBytes is then a
 * circuit, and multiplying by x takes only XORs.
 *
 * <p>ShiftRows is never done. The state has a <em>skew</em> instead, the number of ShiftRows that
 * it is owed, modulo 4: the byte of row r and column c sits in column {@code c + skew * r}.
 * MixColumns follows the skew, and each round key is sliced with the skew of its round. The input
 * is given the skew that leaves the output with none.
 *
 * <p>Both directions read the forward key schedule. Rounds and their keys are numbered by how many
 * rounds remain, and that number modulo 4, the <em>phase</em>, settles the skew.
 *
 * @param <R> the kind of register
 */
abstract class SlicedCipher<R> {
    static final int PLANES = Byte.SIZE;
    static final int PHASES = 4;

    final KernelAssembler asm;

    /** The number of rounds, once the keys are sliced. */
    final XReg rounds;

    private final boolean decrypts;

    SlicedCipher(KernelAssembler asm, boolean decrypts) {
        this.asm = asm;
        this.decrypts = decrypts;
        this.rounds = asm.pool().x("rounds");
    }

    /**
     * Register {@code index} of those that a round may use, of which the first eight are the state.
     */
    abstract R slot(int index);

    abstract void xor(R result, R left, R right);

    abstract void and(R result, R left, R right);

    /** Reads a round key in the order of {@link #keyByte}. It may change {@code phase}. */
    abstract void readKey(XReg source, XReg phase);

    /** XORs the S-box's constant into each byte of the key that was read. */
    abstract void addAffineConstant();

    /** Stores the key that was read as that of round number {@link #rounds}. */
    abstract void storeKey();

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

    final int skew(int phase) {
        return (decrypts ? phase : -phase) & (COLUMNS - 1);
    }

    /** Which byte of a block sits at a place, in this phase. */
    final int blockByte(int phase, int row, int column) {
        return ((column - skew(phase) * row) & (COLUMNS - 1)) * ROWS + row;
    }

    /** Which byte of a round key, in the JDK's big-endian {@code int}s, belongs at a place. */
    final int keyByte(int phase, int row, int column) {
        return blockByte(phase, row, column) ^ (ROWS - 1);
    }

    /** Slices every round key into scratch memory, and counts the rounds. */
    final void sliceKeys(RoundKeys keys) {
        try (var _ = asm.pool().scope()) {
            XReg source = asm.pool().x("keySource");
            XReg phase = asm.pool().x("phase");
            int step = decrypts ? BLOCK : -BLOCK;
            Label store = asm.label("store_key");
            asm.comment("slice the round keys, from the one that is used last");
            asm.li(rounds, -1);
            asm.addi(source, decrypts ? keys.first() : keys.last(), -step);
            Label next = asm.here("slice_key");
            asm.addi(rounds, rounds, 1);
            asm.addi(source, source, step);
            asm.andi(phase, rounds, PHASES - 1);
            readKey(source, phase);
            asm.beq(source, keys.first(), store);
            addAffineConstant();
            asm.bind(store);
            storeKey();
            asm.bne(source, decrypts ? keys.last() : keys.first(), next);
        }
    }

    /** All the rounds, as a loop with one S-box in it. */
    final void runRounds() {
        Label last = asm.label("last_round");
        if (decrypts) {
            addRoundKey();
        }
        Label round = asm.here("round");
        if (!decrypts) {
            addRoundKey();
        }
        nextRound();
        substitute(decrypts ? SBoxes.Inverse.CIRCUIT : SBoxes.Forward.CIRCUIT);
        if (decrypts) {
            addRoundKey();
        }
        branchIfNoRoundsRemain(last);
        mixColumnsAndJump(round);
        asm.bind(last);
        if (!decrypts) {
            addRoundKey();
        }
    }

    private void substitute(Circuit circuit) {
        asm.comment("the S-box");
        for (Circuit.Gate gate : circuit.gates()) {
            if (gate.isAnd()) {
                and(slot(gate.result()), slot(gate.left()), slot(gate.right()));
            } else {
                xor(slot(gate.result()), slot(gate.left()), slot(gate.right()));
            }
        }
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
                R target = slot(sum + Integer.numberOfTrailingZeros(bits));
                xor(target, target, slot(source + plane));
            }
            product = Rijndael.twice(product);
        }
    }

    /** The bit positions in a word whose number has a 0 as its bit {@code positionBit}. */
    static long positionsWithout(int positionBit) {
        return Long.divideUnsigned(-1L, (1L << (1 << positionBit)) + 1);
    }
}
