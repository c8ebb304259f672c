package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;
import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_WORDS;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBytes;

/**
 * The rounds of AES, with each round key in a vector register of its own. One copy of the code
 * serves all key sizes: shorter keys branch over the rounds that they lack.
 *
 * <p>Zvkned decrypts with the keys of encryption, taken backwards.
 */
final class Rounds {
    private static final int ROUNDS_128 = 10;
    private static final int ROUNDS_192 = 12;
    private static final int ROUNDS_256 = 14;

    private final KernelAssembler asm;
    private final Direction direction;

    /** Negative for AES-128, zero for AES-192 and positive for AES-256. */
    private final XReg keySize;

    /** Round key {@code i} is at {@code i - 1}. */
    private final VReg[] innerKeys = new VReg[ROUNDS_256 - 1];

    private final VReg lastKey;

    /** Loads every round key but the first. One block must be selected. */
    Rounds(KernelAssembler asm, Direction direction, VReg spare) {
        this.asm = asm;
        this.direction = direction;
        keySize = asm.argument("keyWords").as("keySize");
        lastKey = asm.pool().v("lastKey");

        asm.comment("load the round keys, whose words the JDK holds as big-endian numbers");
        XReg next = asm.pool().x("nextKey");
        Label last = asm.label("load_last_key");
        asm.addi(keySize, keySize, -(ROUNDS_192 + 1) * BLOCK_WORDS);
        asm.addi(next, asm.argument("key"), BLOCK_BYTES);
        for (int round = 1; round < ROUNDS_256; round++) {
            branchIfLast(round, last);
            innerKeys[round - 1] = asm.pool().v("key" + round);
            loadKey(asm, innerKeys[round - 1], next, spare);
            asm.addi(next, next, BLOCK_BYTES);
        }
        asm.bind(last);
        loadKey(asm, lastKey, next, spare);
        asm.pool().free(next);
    }

    /** Loads the first round key, which the counter modes have no need of. */
    static VReg loadFirstKey(KernelAssembler asm, VReg spare) {
        VReg firstKey = asm.pool().v("key0");
        loadKey(asm, firstKey, asm.argument("key"), spare);
        return firstKey;
    }

    private static void loadKey(KernelAssembler asm, VReg key, XReg address, VReg spare) {
        asm.vle32(key, address);
        VectorBytes.reverse(asm, key, Sew.E32, spare);
    }

    VReg lastKey() {
        return lastKey;
    }

    /** Runs the rounds that mix columns: all but the final one. */
    void inner(VReg state) {
        if (direction == Direction.ENCRYPT) {
            encrypt(state);
        } else {
            decrypt(state);
        }
    }

    private void encrypt(VReg state) {
        Label last = asm.label("final_round");
        for (int round = 1; round < ROUNDS_256; round++) {
            branchIfLast(round, last);
            asm.vaesemVs(state, innerKeys[round - 1]);
        }
        asm.bind(last);
    }

    private void decrypt(VReg state) {
        Label start128 = asm.label("aes128");
        Label start192 = asm.label("aes192");
        branchIfLast(ROUNDS_128, start128);
        branchIfLast(ROUNDS_192, start192);
        for (int round = ROUNDS_256 - 1; round > 0; round--) {
            if (round == ROUNDS_192 - 1) {
                asm.bind(start192);
            } else if (round == ROUNDS_128 - 1) {
                asm.bind(start128);
            }
            asm.vaesdmVs(state, innerKeys[round - 1]);
        }
    }

    private void branchIfLast(int round, Label target) {
        if (round == ROUNDS_128) {
            asm.bltz(keySize, target);
        } else if (round == ROUNDS_192) {
            asm.beqz(keySize, target);
        }
    }
}
