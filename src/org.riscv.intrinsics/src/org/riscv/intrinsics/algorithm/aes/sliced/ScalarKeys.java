package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The round keys of {@link ScalarCipher}: eight words each, with every bit repeated for four
 * blocks.
 */
final class ScalarKeys extends SlicedKeys {
    /** The bytes from one key to the next. */
    static final int STRIDE = PLANES * Long.BYTES;

    private static final int NIBBLE = 4;
    private static final int IN_FLIGHT = 8;

    /**
     * The table has a record for each phase: where each byte comes from, and these three constants.
     */
    private static final int AFFINE = BLOCK;

    private static final int LOW_NIBBLES = AFFINE + Long.BYTES;
    private static final int LOW_BITS = LOW_NIBBLES + Long.BYTES;
    private static final int RECORD = 64;

    private final int offset = asm.scratch((Rijndael.MAX_ROUNDS + 1) * STRIDE);

    /** Emits the slicing. */
    ScalarKeys(Message message) {
        super(message);
        slice(message.keys);
    }

    /**
     * Points at key number {@link #rounds}. A pointer to key 0 equals sp, so its end needs no
     * register.
     */
    void point(XReg pointer) {
        pointAt(pointer, SP, rounds, STRIDE);
    }

    /** How far a plane is from the pointer to its key. */
    int offsetOf(int plane) {
        return offset + plane * Long.BYTES;
    }

    void wipe(XReg pointer) {
        point(pointer);
        Label next = asm.here("wipe_key");
        clearWords(PLANES, pointer, offset);
        asm.addi(pointer, pointer, -STRIDE);
        asm.bgeu(pointer, SP, next);
    }

    @Override
    void sliceKey(XReg source, XReg phase, XReg addsConstant) {
        XReg[] halves = asm.pool().xs("half", 2);
        XReg[] work = asm.pool().xs("work", IN_FLIGHT);
        XReg mask = asm.pool().x("mask");
        XReg record = phase.as("record");
        asm.la(mask, table());
        pointAt(record, mask, phase, RECORD);
        asm.ld(mask, record, AFFINE);
        asm.and(addsConstant, addsConstant, mask);
        gather(halves, source, record, work);
        asm.ld(mask, record, LOW_NIBBLES);
        asm.xor(halves[0], halves[0], addsConstant);
        asm.xor(halves[1], halves[1], addsConstant);
        asm.comment("the low nibbles of all bytes to one half, and the high ones to the other");
        Bits.swap(asm, halves[0], halves[1], NIBBLE, mask, work[0]);
        asm.ld(mask, record, LOW_BITS);
        XReg pointer = record.as("roundKey");
        point(pointer);
        storePlanes(halves, mask, pointer, work);
    }

    /** Gathers the even columns in one half and the odd ones in the other, each row by row. */
    private void gather(XReg[] halves, XReg source, XReg order, XReg[] work) {
        try (var region = asm.scheduled()) {
            for (int i = 0; i < BLOCK; i++) {
                XReg half = halves[i % 2];
                int position = i / 2 * Byte.SIZE;
                XReg value = position == 0 ? half : work[i % IN_FLIGHT];
                asm.lbu(value, order, i);
                asm.add(value, value, source);
                asm.lbu(value, value, 0);
                if (position > 0) {
                    asm.slli(value, value, position);
                    asm.or(half, half, value);
                }
            }
        }
    }

    /** Fills each nibble of a plane with one of its bits, by multiplying that by 15. */
    private void storePlanes(XReg[] halves, XReg lowBits, XReg pointer, XReg[] work) {
        try (var region = asm.scheduled()) {
            for (int plane = 0; plane < PLANES; plane++) {
                XReg bits = work[plane % NIBBLE];
                XReg filled = work[NIBBLE + plane % NIBBLE];
                asm.srli(bits, halves[plane / NIBBLE], plane % NIBBLE);
                asm.and(bits, bits, lowBits);
                asm.slli(filled, bits, NIBBLE);
                asm.sub(filled, filled, bits);
                asm.sd(filled, pointer, offsetOf(plane));
            }
        }
    }

    private Table table() {
        ByteBuffer table = ByteBuffer.allocate(Skew.PHASES * RECORD).order(ByteOrder.LITTLE_ENDIAN);
        for (int phase = 0; phase < Skew.PHASES; phase++) {
            int record = phase * RECORD;
            for (int i = 0; i < BLOCK; i++) {
                table.put(record + i, (byte) skew.keyByte(phase, i / COLUMNS, i % COLUMNS));
            }
            table.putLong(record + AFFINE, Bits.repeat(Rijndael.AFFINE_CONSTANT, Byte.SIZE));
            table.putLong(record + LOW_NIBBLES, Bits.alternating(NIBBLE));
            table.putLong(record + LOW_BITS, Bits.repeat(1, NIBBLE));
        }
        return Table.ofBytes(skew.tableName("key_slicing"), table.array())
                .definedAs(
                        "For each phase of the ShiftRows that rounds leave out, where each byte of"
                            + " a round key comes from; then 0x63, 0x0f and 0x11 in every byte.");
    }
}
