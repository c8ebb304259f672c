package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_WORDS;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;
import org.riscv.intrinsics.kernel.VectorBytes;

/**
 * A running GHASH in vector registers, for Zvkg's {@code vghsh}, which adds a block and multiplies.
 *
 * <p>Block by block, each multiplication waits for the one before. Spread over n lanes, lane i
 * takes every n-th block from the i-th on and multiplies by H^n. The last n blocks are only added.
 * What is then in the lanes hashes, as n ordinary blocks, to the same as all the data. So the only
 * power of H that it needs is H^n, from a few squarings.
 */
public final class ZvkgHash {
    private final KernelAssembler asm;
    private final VectorBlocks block;
    private final VectorBlocks lanes;
    private final VReg hash;
    private final VReg subkey;
    private final VReg power;
    private final VReg spare;

    /**
     * Loads the arguments {@code hash} and {@code subkeys}.
     *
     * @param spare a group as wide as the lanes, which all but the two absorbing methods overwrite
     */
    public ZvkgHash(KernelAssembler asm, VectorBlocks lanes, VReg spare) {
        this.asm = asm;
        this.lanes = lanes;
        this.spare = spare;
        block = VectorBlocks.one(asm);
        hash = asm.pool().v("hash", lanes.lmul());
        power = asm.pool().v("power", lanes.lmul());
        subkey = asm.pool().v("subkey");

        block.select(Sew.E64);
        asm.vle64(hash, asm.argument("hash"));
        asm.vle64(subkey, asm.argument("subkeys"));
        VectorBytes.reverse(asm, hash, Sew.E64, spare);
        VectorBytes.reverse(asm, subkey, Sew.E64, spare);
    }

    /** Absorbs the one block that is selected. */
    public void absorb(VReg data) {
        asm.vghsh(hash, subkey, data);
    }

    /** Makes the hash the first of the lanes, and selects them. */
    public void spread() {
        asm.comment("give each of " + lanes.count() + " lanes that power of H");
        block.select();
        asm.vmv(power, subkey);
        for (int exponent = 1; exponent < lanes.count(); exponent *= 2) {
            asm.vgmul(power, power);
        }
        lanes.select();
        XReg words = asm.pool().x("words");
        for (int filled = 1; filled < lanes.count(); filled *= 2) {
            asm.li(words, (long) filled * BLOCK_WORDS);
            asm.vmv(spare, power);
            asm.vslideup(power, spare, words);
        }
        asm.pool().free(words);
        asm.vmv(spare, 0);
        asm.vslideup(hash, spare, BLOCK_WORDS);
    }

    /** Absorbs a block into each of the lanes, which are selected. */
    public void absorbInLanes(VReg data) {
        asm.vghsh(hash, power, data);
    }

    /** Absorbs the lanes' last blocks, which it overwrites, and goes back to a single hash. */
    public void gather(VReg data) {
        asm.comment("hash the lanes as ordinary blocks");
        asm.vxor(data, data, hash);
        block.select();
        asm.vmv(hash, 0);
        int blocksPerRegister = VectorBlocks.whole(asm, Lmul.M1).count();
        for (int part = 0; part < lanes.lmul().registers(); part++) {
            absorb(data.part(part));
            for (int index = 1; index < blocksPerRegister; index++) {
                extract(data.part(part), index * BLOCK_WORDS);
                absorb(spare);
            }
        }
    }

    private void extract(VReg register, int firstWord) {
        if (Field.UIMM5.fits(firstWord)) {
            asm.vslidedown(spare, register, firstWord);
            return;
        }
        XReg words = asm.constant("words", firstWord);
        asm.vslidedown(spare, register, words);
        asm.pool().free(words);
    }

    /** Stores the argument {@code hash}. */
    public void store() {
        block.select(Sew.E64);
        VectorBytes.reverse(asm, hash, Sew.E64, spare);
        asm.vse64(hash, asm.argument("hash"));
    }
}
