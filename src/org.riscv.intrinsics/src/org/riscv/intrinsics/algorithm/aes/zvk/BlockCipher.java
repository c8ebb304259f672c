package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** All of AES, for the modes that put their data through it: the whitening, then the rounds. */
final class BlockCipher {
    private final KernelAssembler asm;
    private final Direction direction;
    private final Rounds rounds;
    private final VReg whiteningKey;
    private final VReg finalKey;

    /** Loads the round keys, and leaves one block selected. */
    BlockCipher(KernelAssembler asm, Direction direction, VReg spare) {
        this.asm = asm;
        this.direction = direction;
        VectorBlocks.one(asm).select();
        VReg firstKey = Rounds.loadFirstKey(asm, spare);
        rounds = new Rounds(asm, direction, spare);
        whiteningKey = direction == Direction.ENCRYPT ? firstKey : rounds.lastKey();
        finalKey = direction == Direction.ENCRYPT ? rounds.lastKey() : firstKey;
    }

    VReg whiteningKey() {
        return whiteningKey;
    }

    VReg finalKey() {
        return finalKey;
    }

    /** Copies the whitening key to each selected block of {@code group}. */
    void spreadWhiteningKey(VReg group) {
        asm.vmv(group, 0);
        asm.vaeszVs(group, whiteningKey);
    }

    /** Encrypts or decrypts the selected blocks. */
    void apply(VReg state) {
        asm.vaeszVs(state, whiteningKey);
        innerRounds(state);
        finalRound(state);
    }

    /** The same, given the whitening key in each block. A plain XOR leaves the AES unit free. */
    void apply(VReg state, VReg whitening) {
        asm.vxor(state, state, whitening);
        innerRounds(state);
        finalRound(state);
    }

    void innerRounds(VReg state) {
        rounds.inner(state);
    }

    void finalRound(VReg state) {
        if (direction == Direction.ENCRYPT) {
            asm.vaesefVs(state, finalKey);
        } else {
            asm.vaesdfVs(state, finalKey);
        }
    }
}
