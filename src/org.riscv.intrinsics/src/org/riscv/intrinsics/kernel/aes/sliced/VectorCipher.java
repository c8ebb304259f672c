package org.riscv.intrinsics.kernel.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;
import static org.riscv.intrinsics.kernel.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.kernel.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.kernel.aes.Rijndael.ROWS;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Interleaver;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Rijndael;

/**
 * {@link SlicedCipher} in vector registers, on eight blocks for each 128 bits of VLEN. Each 16
 * bytes of a plane are in a block's order, and the bits of a byte belong to eight blocks. So every
 * movement of rows and columns is one {@code vrgather} by public indices, and one MixColumns serves
 * all phases.
 *
 * <p>A batch that is at most half full runs in half of each register, which takes less time.
 */
final class VectorCipher extends SlicedCipher<VReg> {
    /** Indices are bytes, which reach this far. */
    static final int MAX_VLEN = 256 * Byte.SIZE;

    static final VType BATCH_TYPE = VType.of(Sew.E8, Lmul.M8);

    private static final VType PLANE_TYPE = VType.of(Sew.E8, Lmul.M1);
    private static final VType HALF_PLANE_TYPE = VType.of(Sew.E8, Lmul.MF2);

    /** Wider planes of every key don't fit in scratch memory, and are then made in each round. */
    private static final int MAX_VLEN_FOR_KEY_PLANES = 512;

    /** The registers of indices that the table has for each phase. The first two move rows. */
    private static final int INPUT_ORDER = 2;

    private static final int KEY_ORDER = 3;
    private static final int ORDERS = 4;

    private final int vlenb;
    private final boolean storesKeyPlanes;
    private final int keyBytes;
    private final VReg state;
    private final VReg partial;
    private final VReg temporary;
    private final VReg[] slots = new VReg[Circuit.SLOTS];
    private final VReg indices;
    private final XReg table;
    private final XReg keys;
    private final XReg roundKey;
    private final XReg remaining;
    private final XReg scalar;

    /** Takes every vector register, and scratch memory for the round keys. */
    VectorCipher(KernelAssembler asm, boolean decrypts) {
        super(asm, decrypts);
        vlenb = asm.cpu().vlenb();
        storesKeyPlanes = asm.cpu().vlen() <= MAX_VLEN_FOR_KEY_PLANES;
        keyBytes = storesKeyPlanes ? PLANES * vlenb : vlenb;
        state = asm.pool().v("plane", Lmul.M8);
        partial = asm.pool().v("partial", Lmul.M8);
        temporary = asm.pool().v("temporary", Lmul.M8);
        indices = asm.pool().v("indices", Lmul.M2);
        for (int i = 0; i < PLANES; i++) {
            slots[i] = state.part(i);
            slots[PLANES + i] = partial.part(i);
            slots[2 * PLANES + i] = temporary.part(i);
        }
        slots[3 * PLANES] = asm.pool().v("wire");
        table = asm.pool().x("orders");
        keys = asm.pool().x("keys");
        roundKey = asm.pool().x("roundKey");
        remaining = asm.pool().x("remaining");
        scalar = asm.pool().x("scalar");
        asm.la(table, orders());
        asm.addConstant(keys, SP, asm.scratch((Rijndael.MAX_ROUNDS + 1) * keyBytes), scalar);
    }

    /** The group of eight registers where {@link #run} finds the batch. */
    VReg input() {
        return partial;
    }

    /** The group where {@link #run} leaves the batch. */
    VReg output() {
        return state;
    }

    /** A group that only {@link #run} needs. */
    VReg spare() {
        return temporary;
    }

    /** Runs the cipher on the first {@code length} bytes of the batch, or on all of it. */
    void run(XReg length) {
        asm.vsetvli(scalar, ZERO, PLANE_TYPE);
        Label full = branchUnlessHalfFull(length);
        if (vlenb > BLOCK) {
            asm.li(scalar, vlenb / 2);
            for (int i = 0; i < PLANES / 2; i++) {
                asm.vslidedown(partial.part(PLANES / 2 + i), partial.part(i), scalar);
            }
            asm.vsetvli(scalar, ZERO, HALF_PLANE_TYPE);
        }
        asm.bind(full);
        asm.comment("skew the input");
        asm.mv(remaining, rounds);
        addressKey(rounds);
        asm.andi(scalar, rounds, PHASES - 1);
        addressOrder(scalar, INPUT_ORDER);
        asm.vl1r(indices, scalar);
        for (int i = 0; i < PLANES; i++) {
            asm.vrgather(state.part(i), partial.part(i), indices);
        }
        transpose();
        runRounds();
        transpose();
        Label joined = branchUnlessHalfFull(length);
        if (vlenb > BLOCK) {
            asm.vsetvli(scalar, ZERO, PLANE_TYPE);
            asm.li(scalar, vlenb / 2);
            for (int i = 0; i < PLANES / 2; i++) {
                asm.vslideup(state.part(i), state.part(PLANES / 2 + i), scalar);
            }
        }
        asm.bind(joined);
    }

    /** Overwrites the round keys with the zeros in a group of eight registers. */
    void wipeKeys(VReg zeros) {
        addressKey(rounds);
        Label next = asm.here("wipe");
        storeAsKey(zeros);
        asm.addi(roundKey, roundKey, -keyBytes);
        asm.bgeu(roundKey, keys, next);
    }

    /** At VLEN 128 half a register holds no block, so there is no branch and nothing to skip. */
    private Label branchUnlessHalfFull(XReg length) {
        Label target = asm.label("full_width");
        if (vlenb > BLOCK) {
            asm.li(scalar, PLANES * vlenb / 2);
            asm.bgt(length, scalar, target);
        }
        return target;
    }

    private Table orders() {
        byte[] orders = new byte[PHASES * ORDERS * vlenb];
        for (int phase = 0; phase < PHASES; phase++) {
            for (int i = 0; i < vlenb; i++) {
                int at = phase * ORDERS * vlenb + i;
                int block = i & -BLOCK;
                int row = i % ROWS;
                int column = i % BLOCK / ROWS;
                for (int rows = 1; rows <= 2; rows++) {
                    orders[at + (rows - 1) * vlenb] =
                            (byte)
                                    (block
                                            + (column + rows * skew(phase)) % COLUMNS * ROWS
                                            + (row + rows) % ROWS);
                }
                orders[at + INPUT_ORDER * vlenb] = (byte) (block + blockByte(phase, row, column));
                orders[at + KEY_ORDER * vlenb] = (byte) keyByte(phase, row, column);
            }
        }
        return Table.ofBytes("aes_orders_" + skew(1), orders);
    }

    /** Turns a phase into the address of one of its registers of indices. */
    private void addressOrder(XReg phase, int order) {
        asm.slli(phase, phase, Integer.numberOfTrailingZeros(ORDERS * vlenb));
        asm.add(phase, phase, table);
        if (order > 0) {
            asm.addi(phase, phase, order * vlenb);
        }
    }

    private void addressKey(XReg round) {
        asm.slli(roundKey, round, Integer.numberOfTrailingZeros(keyBytes));
        asm.add(roundKey, roundKey, keys);
    }

    /**
     * Exchanges the number of a register with the number of a bit in a byte. It is its own inverse.
     */
    private void transpose() {
        asm.comment("transpose");
        for (int distance = 1; distance < PLANES; distance *= 2) {
            asm.li(scalar, (byte) positionsWithout(Integer.numberOfTrailingZeros(distance)));
            Interleaver pairs = new Interleaver(asm);
            for (int i = 0; i < PLANES; i++) {
                if ((i & distance) == 0) {
                    VReg high = slots[i];
                    VReg low = slots[i + distance];
                    VReg difference = temporary.part(i);
                    Interleaver.Chain chain = pairs.chain();
                    chain.vsrl(difference, high, distance);
                    chain.vxor(difference, difference, low);
                    chain.vand(difference, difference, scalar);
                    chain.vxor(low, low, difference);
                    chain.vsll(difference, difference, distance);
                    chain.vxor(high, high, difference);
                }
            }
            pairs.inLockstep(PLANES);
        }
    }

    @Override
    void readKey(XReg source, XReg phase) {
        addressOrder(phase, KEY_ORDER);
        asm.setVl(BLOCK, PLANE_TYPE);
        asm.vle8(temporary.part(1), source);
        asm.vl1r(indices, phase);
        asm.vsetvli(scalar, ZERO, PLANE_TYPE);
        asm.vrgather(temporary, temporary.part(1), indices);
    }

    @Override
    void addAffineConstant() {
        asm.li(scalar, Rijndael.AFFINE_CONSTANT);
        asm.vxor(temporary, temporary, scalar);
    }

    @Override
    void storeKey() {
        addressKey(rounds);
        if (storesKeyPlanes) {
            spreadKey();
        }
        storeAsKey(storesKeyPlanes ? partial : temporary);
    }

    private void storeAsKey(VReg group) {
        if (storesKeyPlanes) {
            asm.vs8r(group, roundKey);
        } else {
            asm.vs1r(group, roundKey);
        }
    }

    /**
     * Makes the planes of the key in {@link #temporary}: each bit fills a byte, for eight blocks.
     */
    private void spreadKey() {
        int top = PLANES - 1;
        for (int plane = 0; plane < top; plane++) {
            asm.vsll(partial.part(plane), temporary, top - plane);
        }
        for (int plane = 0; plane < PLANES; plane++) {
            asm.vsra(partial.part(plane), plane == top ? temporary : partial.part(plane), top);
        }
    }

    @Override
    VReg slot(int index) {
        return slots[index];
    }

    @Override
    void xor(VReg result, VReg left, VReg right) {
        asm.vxor(result, left, right);
    }

    @Override
    void and(VReg result, VReg left, VReg right) {
        asm.vand(result, left, right);
    }

    @Override
    void addRoundKey() {
        if (storesKeyPlanes) {
            asm.vl8r(partial, roundKey);
        } else {
            asm.vl1r(temporary, roundKey);
            spreadKey();
        }
        for (int plane = 0; plane < PLANES; plane++) {
            asm.vxor(slots[plane], slots[plane], slots[PLANES + plane]);
        }
    }

    @Override
    void nextRound() {
        asm.addi(remaining, remaining, -1);
        asm.addi(roundKey, roundKey, -keyBytes);
        asm.andi(scalar, remaining, PHASES - 1);
        addressOrder(scalar, 0);
        asm.vl2r(indices, scalar);
    }

    @Override
    void branchIfNoRoundsRemain(Label target) {
        asm.beqz(remaining, target);
    }

    @Override
    void mixColumnsAndJump(Label target) {
        asm.comment("mix the columns");
        mixColumns();
        asm.j(target);
    }

    @Override
    void rotateAndXor(int source, int rows, int moved, int other, int result) {
        int gathered = moved == source ? 2 * PLANES : moved;
        for (int i = 0; i < PLANES; i++) {
            asm.vrgather(slots[gathered + i], slots[source + i], indices.part(rows - 1));
        }
        for (int i = 0; i < PLANES; i++) {
            asm.vxor(slots[result + i], slots[gathered + i], slots[other + i]);
        }
    }
}
