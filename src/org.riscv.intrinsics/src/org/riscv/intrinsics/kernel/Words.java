package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;

/**
 * Loads and stores words of 4 or 8 bytes, in either byte order, at addresses that may not be
 * aligned to their size. It takes the widest accesses that the CPU allows. Loads extend with zeros.
 */
public final class Words {
    private final int bytes;
    private final int piece;
    private final boolean reversesInRegister;

    /** For words of {@code bytes} bytes at addresses that are multiples of {@code alignment}. */
    public Words(Cpu cpu, int bytes, int alignment) {
        this.bytes = bytes;
        this.piece = cpu.fastMisaligned() ? bytes : Math.min(bytes, alignment);
        this.reversesInRegister = piece > 1 && cpu.has(Extension.ZBB);
    }

    /**
     * Branches unless an address is a multiple of 4. That is all that a {@code byte[]} starts at
     * with compact object headers, which later JDKs have by default.
     */
    public static void unlessAlignedAsArrays(
            PseudoInstructions asm, XReg address, XReg temporary, Label target) {
        asm.andi(temporary, address, Integer.BYTES - 1);
        asm.bnez(temporary, target);
    }

    public void loadLittleEndian(
            PseudoInstructions asm, XReg rd, XReg base, int offset, XReg temporary) {
        asm.loadUnsigned(piece, rd, base, offset);
        for (int i = piece; i < bytes; i += piece) {
            asm.loadUnsigned(piece, temporary, base, offset + i);
            asm.slli(temporary, temporary, i * Byte.SIZE);
            asm.or(rd, rd, temporary);
        }
    }

    public void loadBigEndian(
            PseudoInstructions asm, XReg rd, XReg base, int offset, XReg temporary) {
        if (reversesInRegister) {
            loadLittleEndian(asm, rd, base, offset, temporary);
            reverse(asm, rd, rd);
            return;
        }
        asm.lbu(rd, base, offset);
        for (int i = 1; i < bytes; i++) {
            asm.lbu(temporary, base, offset + i);
            asm.slli(rd, rd, Byte.SIZE);
            asm.or(rd, rd, temporary);
        }
    }

    /** Stores {@code value}, which is kept unless it is also {@code temporary}. */
    public void storeLittleEndian(
            PseudoInstructions asm, XReg value, XReg base, int offset, XReg temporary) {
        asm.storeLow(piece, value, base, offset);
        for (int i = piece; i < bytes; i += piece) {
            asm.srli(temporary, i == piece ? value : temporary, piece * Byte.SIZE);
            asm.storeLow(piece, temporary, base, offset + i);
        }
    }

    /** Stores {@code value}, which is kept unless it is also {@code temporary}. */
    public void storeBigEndian(
            PseudoInstructions asm, XReg value, XReg base, int offset, XReg temporary) {
        if (reversesInRegister) {
            reverse(asm, temporary, value);
            storeLittleEndian(asm, temporary, base, offset, temporary);
            return;
        }
        asm.sb(value, base, offset + bytes - 1);
        for (int i = 1; i < bytes; i++) {
            asm.srli(temporary, i == 1 ? value : temporary, Byte.SIZE);
            asm.sb(temporary, base, offset + bytes - 1 - i);
        }
    }

    private void reverse(PseudoInstructions asm, XReg rd, XReg rs) {
        asm.rev8(rd, rs);
        if (bytes < Long.BYTES) {
            asm.srli(rd, rd, Long.SIZE - bytes * Byte.SIZE);
        }
    }
}
