package org.riscv.intrinsics.algorithm.digest;

import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Scratch;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The message schedule of several blocks at once, one in each lane of the vector unit. It leaves
 * each round's word, plus its constant, in scratch memory for the integer registers' rounds. It is
 * right at any VLEN.
 */
public abstract class Lanes {
    /** The bytes from one round's sums to the next's. */
    public static final int STRIDE = 32;

    private static final int MOST = STRIDE / Integer.BYTES;
    private static final int WORDS = Compression.WORDS;
    private static final VType TYPE = VType.of(Sew.E32, Lmul.M1);

    protected final KernelAssembler asm;
    private final int[] constants;
    private final int start;
    private final Map<Integer, XReg> powers = new HashMap<>();

    protected Lanes(KernelAssembler asm, int[] constants) {
        this.asm = asm;
        this.constants = constants;
        start = asm.scratch(constants.length * STRIDE);
        asm.declareRightAtAnyVlen();
    }

    /** The amounts that {@link #next} rotates by. */
    protected abstract int[] rotations();

    /** Replaces the oldest of 16 words, which is the first, with the one after them. */
    protected abstract void next(Region code, VReg[] window);

    /** With fewer, the integer registers are done sooner. */
    int leastBlocks() {
        return asm.parameter("least", asm.cpu().vlmax(TYPE) < MOST ? 4 : 6, 4, 8);
    }

    /** Where the first lane's sums lie above sp. */
    int start() {
        return start;
    }

    /** The left shift is a multiplication, for which more cores have two pipes. */
    protected final void rotateRight(VReg vd, VReg vs, int amount) {
        asm.vsrl(vd, vs, amount);
        asm.vmacc(vd, Objects.requireNonNull(powers.get(amount)), vs);
    }

    /** Takes some of the blocks, and says how many. */
    void prepare(XReg data, XReg blocks, XReg taken) {
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            VReg[] words = load(data, blocks, taken);
            for (int amount : rotations()) {
                powers.put(amount, asm.constant("power", 1 << (Integer.SIZE - amount)));
            }
            XReg sums = asm.pointer("sums", XReg.SP, start);
            XReg table = asm.pool().x("constants");
            asm.la(
                    table,
                    Table.ofInts("sha_constants_" + constants.length, constants)
                            .definedAs("The round constants K of FIPS 180-4, section 4.2."));
            try (Region code = asm.loop("next_words", constants.length / WORDS - 1, 0)) {
                for (int i = 0; i < WORDS; i++) {
                    store(code, words[i], i, table, sums);
                    VReg[] window = new VReg[WORDS];
                    for (int age = 0; age < WORDS; age++) {
                        window[age] = words[(i + age) % WORDS];
                    }
                    next(code, window);
                }
                asm.addi(table, table, WORDS * Integer.BYTES);
            }
            try (Region code = asm.scheduled()) {
                for (int i = 0; i < WORDS; i++) {
                    store(code, words[i], i, table, sums);
                }
            }
        }
    }

    private VReg[] load(XReg data, XReg blocks, XReg taken) {
        VReg[] words = asm.pool().vs("word", WORDS + 1, Lmul.M1);
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            XReg at = asm.pointer("at", data, 0);
            XReg stride = asm.constant("stride", WORDS * Integer.BYTES);
            asm.li(taken, MOST);
            Integers.min(asm, taken, blocks);
            asm.vsetvli(taken, taken, TYPE);
            for (int i = 0; i < WORDS; i++) {
                asm.vlse(Sew.E32, words[i + 1], at, stride);
                asm.addi(at, at, Integer.BYTES);
            }
            VReg reversed = asm.pool().v("reversed");
            asm.slli(at, taken, 2);
            asm.vsetvli(XReg.ZERO, at, VType.of(Sew.E8, Lmul.M1));
            asm.vid(reversed);
            asm.vxor(reversed, reversed, Integer.BYTES - 1);
            for (int i = 0; i < WORDS; i++) {
                asm.vrgather(words[i], words[i + 1], reversed);
            }
            asm.vsetvli(XReg.ZERO, taken, TYPE);
        }
        asm.pool().free(words[WORDS]);
        return words;
    }

    private void store(Region code, VReg word, int index, XReg table, XReg sums) {
        XReg constant = code.x("constant");
        VReg sum = code.v("sum");
        asm.lw(constant, table, index * Integer.BYTES);
        asm.vadd(sum, word, constant);
        asm.vse32(sum, sums);
        asm.addi(sums, sums, STRIDE);
    }

    void wipe() {
        Scratch.wipe(asm, start, constants.length * STRIDE);
    }
}
