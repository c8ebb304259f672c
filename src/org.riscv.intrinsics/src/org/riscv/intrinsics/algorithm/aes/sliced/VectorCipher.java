package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/**
 * {@link SlicedCipher} in vector registers, on eight blocks for each 128 bits of VLEN. Each 16
 * bytes of a plane are in a block's order, and the bits of a byte belong to eight blocks. So every
 * movement of rows and columns is one {@code vrgather} by public indices, and one MixColumns serves
 * all phases.
 *
 * <p>A batch that is at most half full runs in half of each register, which takes less time.
 */
final class VectorCipher extends SlicedCipher {
    /** The widest that QEMU can check. Indices are bytes, so 2048 is the most that could work. */
    static final int MAX_VLEN = 1024;

    static final VType BATCH_TYPE = VType.of(Sew.E8, Lmul.M8);

    static final VType PLANE_TYPE = VType.of(Sew.E8, Lmul.M1);
    private static final VType HALF_PLANE_TYPE = VType.of(Sew.E8, Lmul.MF2);

    /** The registers of indices that the table has for each phase. The first two move rows. */
    private static final int INPUT_ORDER = 2;

    /** One more than are used, so that a shift finds a phase. */
    private static final int ORDERS = 4;

    /** The group of eight registers where {@link #run} leaves the batch. */
    final VReg state = asm.pool().v("plane", Lmul.M8);

    /** The group where {@link #run} finds the batch, and then keeps partial results. */
    final VReg input = asm.pool().v("partial", Lmul.M8);

    /** A group that only {@link #run} needs. */
    final VReg spare = asm.pool().v("temporary", Lmul.M8);

    private final VReg indices = asm.pool().v("indices", Lmul.M2);
    private final VReg[] slots = new VReg[Circuit.SLOTS];

    /** The slots under the names that circuits know them by. */
    private final VReg[] wires = new VReg[Circuit.SLOTS];

    final XReg table = asm.pool().x("orders");
    final XReg remaining = asm.pool().x("remaining");
    final XReg scalar = asm.pool().x("scalar");
    private final int vlenb = asm.cpu().vlenb();
    final VectorKeys keys;

    /** Takes nearly every vector register. */
    VectorCipher(VectorKeys keys) {
        super(keys);
        this.keys = keys;
        for (int i = 0; i < PLANES; i++) {
            slots[i] = state.part(i);
            slots[PLANES + i] = input.part(i);
            slots[2 * PLANES + i] = spare.part(i);
        }
        slots[3 * PLANES] = asm.pool().v("wire");
        for (int i = 0; i < slots.length; i++) {
            wires[i] = slots[i].as("wire" + i);
        }
        asm.la(table, orders());
    }

    /** Runs the cipher on the first {@code length} bytes of the batch, or on all of it. */
    void run(XReg length) {
        // At VLEN 128, half a register holds no block.
        boolean splits = vlenb > BLOCK;
        asm.vsetvli(scalar, ZERO, PLANE_TYPE);
        if (splits) {
            Label full = branchUnlessHalfFull(length);
            asm.li(scalar, vlenb / 2);
            for (int i = 0; i < PLANES / 2; i++) {
                asm.vslidedown(input.part(PLANES / 2 + i), input.part(i), scalar);
            }
            asm.vsetvli(scalar, ZERO, HALF_PLANE_TYPE);
            asm.bind(full);
        }
        runRounds();
        if (splits) {
            Label joined = branchUnlessHalfFull(length);
            asm.vsetvli(scalar, ZERO, PLANE_TYPE);
            asm.li(scalar, vlenb / 2);
            for (int i = 0; i < PLANES / 2; i++) {
                asm.vslideup(state.part(i), state.part(PLANES / 2 + i), scalar);
            }
            asm.bind(joined);
        }
    }

    @Override
    void intoPlanes() {
        asm.comment("skew the input");
        asm.mv(remaining, keys.rounds);
        keys.rewind();
        addressOrders();
        asm.addi(scalar, scalar, INPUT_ORDER * vlenb);
        asm.vl1r(indices, scalar);
        for (int i = 0; i < PLANES; i++) {
            asm.vrgather(state.part(i), input.part(i), indices);
        }
        transpose();
    }

    @Override
    void intoBlocks() {
        transpose();
    }

    private Label branchUnlessHalfFull(XReg length) {
        Label target = asm.label("full_width");
        asm.li(scalar, PLANES * vlenb / 2);
        asm.bgt(length, scalar, target);
        return target;
    }

    private Table orders() {
        byte[] orders = new byte[Skew.PHASES * ORDERS * vlenb];
        for (int phase = 0; phase < Skew.PHASES; phase++) {
            for (int i = 0; i < vlenb; i++) {
                int at = phase * ORDERS * vlenb + i;
                int block = i & -BLOCK;
                int row = i % ROWS;
                int column = i % BLOCK / ROWS;
                for (int rows = 1; rows <= 2; rows++) {
                    int followed = (column + rows * skew.in(phase)) % COLUMNS;
                    int from = followed * ROWS + (row + rows) % ROWS;
                    orders[at + (rows - 1) * vlenb] = (byte) (block + from);
                }
                int skewed = skew.blockByte(phase, row, column);
                orders[at + INPUT_ORDER * vlenb] = (byte) (block + skewed);
            }
        }
        return Table.ofBytes(skew.tableName("orders"), orders)
                .definedAs(
                        "For each phase of the ShiftRows that rounds leave out, the gathers that"
                            + " move a column's bytes up by one and two rows, and those of input.");
    }

    /** Points {@link #scalar} at the indices for the current phase. */
    private void addressOrders() {
        asm.andi(scalar, remaining, Skew.PHASES - 1);
        pointAt(scalar, table, scalar, ORDERS * vlenb);
    }

    /**
     * Exchanges the number of a register with the number of a bit in a byte. It is its own inverse.
     */
    private void transpose() {
        asm.comment("transpose");
        for (int distance = 1; distance < PLANES; distance *= 2) {
            asm.li(scalar, (byte) Bits.alternating(distance));
            try (var region = asm.scheduled(PLANE_TYPE)) {
                for (int i = 0; i < PLANES; i++) {
                    if ((i & distance) == 0) {
                        VReg other = slots[i + distance];
                        Bits.swap(asm, slots[i], other, distance, scalar, spare.part(i));
                    }
                }
            }
        }
    }

    @Override
    void emit(Circuit.LogicGate gate) {
        if (gate.op() == Op.AND) {
            asm.vand(wires[gate.result()], wires[gate.left()], wires[gate.right()]);
        } else {
            asm.vxor(wires[gate.result()], wires[gate.left()], wires[gate.right()]);
        }
    }

    @Override
    void addRoundKey() {
        try (var region = asm.scheduled(PLANE_TYPE)) {
            keys.load(input, scalar);
            for (int plane = 0; plane < PLANES; plane++) {
                asm.vxor(slots[plane], slots[plane], slots[PLANES + plane]);
            }
        }
    }

    @Override
    void nextRound() {
        asm.addi(remaining, remaining, -1);
        keys.next();
        addressOrders();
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
