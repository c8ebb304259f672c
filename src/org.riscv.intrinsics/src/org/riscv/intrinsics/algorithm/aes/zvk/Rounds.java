package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;
import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_WORDS;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;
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
    private final boolean decrypts;

    /** Negative for AES-128, zero for AES-192 and positive for AES-256. */
    private final XReg keySize;

    /** The round keys by number, but for the last, which is at the end for every size. */
    private final VReg[] keys = new VReg[ROUNDS_256 + 1];

    /**
     * Loads the round keys, and leaves one block selected. The counter modes whiten in their own
     * way, and go without the first key.
     */
    Rounds(KernelAssembler asm, AesMode mode, VReg spare) {
        this.asm = asm;
        decrypts = mode.decrypts();
        keySize = asm.argument("keyWords").as("keySize");
        asm.comment("load the round keys, whose words the JDK holds as big-endian numbers");
        VectorBlocks.one(asm).select();
        if (mode != AesMode.CTR) {
            keys[0] = asm.pool().v("key0");
            loadKey(0, asm.argument("key"), spare);
        }
        keys[ROUNDS_256] = asm.pool().v("lastKey");
        XReg next = asm.pool().x("nextKey");
        Label last = asm.label("load_last_key");
        asm.addi(keySize, keySize, -(ROUNDS_192 + 1) * BLOCK_WORDS);
        asm.addi(next, asm.argument("key"), BLOCK_BYTES);
        for (int round = 1; round < ROUNDS_256; round++) {
            branchIfLast(round, last);
            keys[round] = asm.pool().v("key" + round);
            loadKey(round, next, spare);
            asm.addi(next, next, BLOCK_BYTES);
        }
        asm.bind(last);
        loadKey(ROUNDS_256, next, spare);
        asm.pool().free(next);
    }

    private void loadKey(int round, XReg address, VReg spare) {
        asm.vle32(keys[round], address);
        VectorBytes.reverse(asm, keys[round], Sew.E32, spare);
    }

    VReg whiteningKey() {
        return keys[decrypts ? ROUNDS_256 : 0];
    }

    VReg finalKey() {
        return keys[decrypts ? 0 : ROUNDS_256];
    }

    /** Encrypts or decrypts one block, and stores it at the argument {@code out}. */
    void finishBlock(VReg state) {
        asm.vxor(state, state, whiteningKey());
        all(state);
        VectorBlocks.one(asm).store(state, asm.argument("out"));
    }

    /** Runs all the rounds on the selected blocks, which have been whitened. */
    void all(VReg state) {
        if (decrypts) {
            innerDecrypting(state);
            asm.vaesdfVs(state, finalKey());
        } else {
            innerEncrypting(state);
            asm.vaesefVs(state, finalKey());
        }
    }

    /** Runs the rounds that mix columns: all but the final one. */
    void innerEncrypting(VReg state) {
        Label last = asm.label("final_round");
        for (int round = 1; round < ROUNDS_256; round++) {
            branchIfLast(round, last);
            asm.vaesemVs(state, keys[round]);
        }
        asm.bind(last);
    }

    private void innerDecrypting(VReg state) {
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
            asm.vaesdmVs(state, keys[round]);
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
