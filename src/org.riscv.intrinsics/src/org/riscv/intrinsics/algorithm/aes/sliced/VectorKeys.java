package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;
import static org.riscv.intrinsics.algorithm.aes.sliced.VectorCipher.PLANE_TYPE;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

/**
 * The round keys of {@link VectorCipher}. Each is repeated across a register, and then each of its
 * bits is spread over a byte of a plane, for eight blocks.
 */
final class VectorKeys extends SlicedKeys {
    /** Wider planes don't fit in scratch memory, so the bits are spread anew in each round. */
    private static final int MAX_VLEN_FOR_STORED_PLANES = 512;

    private final int vlenb = asm.cpu().vlenb();
    private final boolean storesPlanes = asm.cpu().vlen() <= MAX_VLEN_FOR_STORED_PLANES;
    private final int stride = storesPlanes ? PLANES * vlenb : vlenb;
    final XReg base = asm.pool().x("keys");
    final XReg current = asm.pool().x("roundKey");

    /** Emits the slicing. */
    VectorKeys(Message message, XReg rounds) {
        super(message, rounds);
        asm.addConstant(base, SP, asm.scratch((Rijndael.MAX_ROUNDS + 1) * stride), base);
        slice(message.keys);
    }

    /** Makes key number {@link #rounds} the current one. */
    void rewind() {
        pointAt(current, base, rounds, stride);
    }

    void next() {
        asm.addi(current, current, -stride);
    }

    /** Loads the current key a register at a time, so that the first can be used meanwhile. */
    void load(VReg planes, XReg address) {
        if (storesPlanes) {
            for (int plane = 0; plane < PLANES; plane++) {
                asm.addi(address, current, plane * vlenb);
                asm.vl1r(planes.part(plane), address);
            }
        } else {
            asm.vl1r(top(planes), current);
            spread(planes);
        }
    }

    /** Overwrites every key with the zeros in a group of eight registers. */
    void wipe(VReg zeros) {
        rewind();
        Label wipe = asm.here("wipe_key");
        store(zeros);
        next();
        asm.bgeu(current, base, wipe);
    }

    @Override
    void sliceKey(XReg source, XReg phase, XReg addsConstant) {
        XReg scalar = asm.pool().x("scalar");
        VReg planes = asm.pool().v("keyPlane", Lmul.M8);
        VReg key = asm.pool().v("key");
        VReg order = asm.pool().v("order");
        rewind();
        asm.andi(addsConstant, addsConstant, Rijndael.AFFINE_CONSTANT);
        asm.la(scalar, orders());
        pointAt(phase, scalar, phase, vlenb);
        asm.setVl(BLOCK, PLANE_TYPE);
        asm.vle8(key, source);
        asm.vl1r(order, phase);
        asm.vxor(key, key, addsConstant);
        asm.vsetvli(scalar, ZERO, PLANE_TYPE);
        asm.vrgather(top(planes), key, order);
        if (storesPlanes) {
            spread(planes);
        }
        store(planes);
    }

    /** The last of the planes, which holds the whole key until that is spread. */
    private static VReg top(VReg planes) {
        return planes.part(PLANES - 1);
    }

    private void spread(VReg planes) {
        int sign = PLANES - 1;
        for (int plane = 0; plane < sign; plane++) {
            asm.vsll(planes.part(plane), top(planes), sign - plane);
        }
        for (int plane = 0; plane < PLANES; plane++) {
            asm.vsra(planes.part(plane), planes.part(plane), sign);
        }
    }

    private void store(VReg planes) {
        if (storesPlanes) {
            asm.vs8r(planes, current);
        } else {
            asm.vs1r(top(planes), current);
        }
    }

    private Table orders() {
        byte[] orders = new byte[Skew.PHASES * vlenb];
        for (int i = 0; i < orders.length; i++) {
            orders[i] = (byte) skew.keyByte(i / vlenb, i % ROWS, i % BLOCK / ROWS);
        }
        return Table.ofBytes(skew.tableName("key_orders"), orders)
                .definedAs(
                        "For each phase of the ShiftRows that rounds leave out, where each byte of"
                                + " a round key comes from.");
    }
}
