package org.riscv.intrinsics.tools.lab.harness;

import static org.riscv.intrinsics.tools.lab.harness.SingleStep.CPU;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Random states in which one instruction can run. Their values are often equal or extreme, so that
 * comparisons, carries and saturation go both ways.
 */
final class Seeds {
    private static final XReg RS1 = XReg.A1;
    private static final XReg RS2 = XReg.A2;
    private static final VReg VS2 = VReg.of(24);

    private final SplittableRandom random;
    private final VType type;
    private final int small;
    private final Insn insn;

    Seeds(Op op, boolean masked, VType type, SplittableRandom random) {
        this.random = random;
        this.type = type;
        small = new int[] {0, 1, 2, CPU.vlmax(type) - 1}[random.nextInt(4)];
        List<Operand> operands = op.format().fields().stream().map(f -> operand(op, f)).toList();
        insn = new Insn(op, operands, masked, null);
    }

    Insn insn() {
        return insn;
    }

    /** As long as it can be and leave a tail. Vector crypto takes elements four at a time. */
    int vl() {
        Extension extension = insn.op().extension();
        boolean fours =
                extension == Extension.ZVKNED
                        || extension == Extension.ZVKG
                        || extension == Extension.ZVKNHB;
        return CPU.vlmax(type) - (fours ? 4 : 1);
    }

    private Operand operand(Op op, Field field) {
        return switch (field) {
            case RD -> XReg.A0;
            case RS1 -> RS1;
            case RS2 -> RS2;
            case VD -> VReg.of(8);
            case VS1 -> VReg.of(16);
            case VS2 -> VS2;
            case VTYPE -> VType.of(Sew.E8, Lmul.M8);
            case CSR -> new Imm(SingleStep.CSR_VXSAT);
            case BRANCH_OFFSET, JUMP_OFFSET -> new Imm(2 * Insn.BYTES);
            default -> new Imm(op == Op.JALR ? 0 : Math.min(small, field.max()));
        };
    }

    byte[] state(SingleStep machine) {
        ByteBuffer state = SingleStep.view(new byte[SingleStep.BYTES]);
        for (int x = SingleStep.FIRST_X; x < 32; x++) {
            state.putLong(x * Long.BYTES, word(random.nextInt(10), Long.SIZE));
        }
        int groupBytes = 8 * CPU.vlenb();
        for (int start = SingleStep.VECTORS; start < SingleStep.BYTES; start += groupBytes) {
            int kind = random.nextInt(12);
            for (int i = 0; i < groupBytes; i += Long.BYTES) {
                state.putLong(start + i, word(kind, type.sew().bits()));
            }
        }
        state.putLong(SingleStep.VL, vl()).putLong(SingleStep.VTYPE, type.encoding());
        // Saturation shows only where vxsat was clear.
        state.putLong(SingleStep.VXSAT, insn.has(Field.CSR) ? random.nextInt(2) : 0);
        if (insn.op() == Op.JALR) {
            put(state, RS1, machine.after(insn) + Insn.BYTES * random.nextInt(2));
        } else if (insn.toString().contains("(")) {
            address(state);
        }
        return state.array();
    }

    /** A state whose vl, vtype and address differ too. Its vtype is illegal. */
    byte[] otherState(SingleStep machine) {
        return SingleStep.view(state(machine))
                .putLong(SingleStep.VL, random.nextBoolean() ? 0 : Math.max(vl() - 4, 0))
                .putLong(SingleStep.VTYPE, Long.MIN_VALUE)
                .putLong(SingleStep.VXSAT, 1)
                .putLong(SingleStep.COPY, 1)
                .array();
    }

    /** Keeps the base, the stride and the indexes within the state's memory. */
    private void address(ByteBuffer state) {
        put(state, RS1, SingleStep.MEMORY_ADDRESS + Long.BYTES * random.nextInt(8));
        if (insn.op().format() == Format.V_STRIDED) {
            put(state, RS2, Long.BYTES * random.nextInt(2));
        }
        int width = insn.op().accessBytes();
        int indexes = SingleStep.VECTORS + VS2.number() * CPU.vlenb();
        for (int at = indexes; at < SingleStep.MEMORY; at += width) {
            state.putLong(at, Long.BYTES * random.nextInt(16));
        }
    }

    private static void put(ByteBuffer state, XReg register, long value) {
        state.putLong(register.number() * Long.BYTES, value);
    }

    /** Elements of one kind, most kinds being noise. */
    private long word(int kind, int bits) {
        long word = 0;
        for (int shift = 0; shift < Long.SIZE; shift += bits) {
            long element =
                    switch (kind) {
                        case 0, 1 -> small;
                        case 2 -> ~small;
                        case 3 -> 0;
                        case 4 -> -1;
                        case 5 -> (1L << (bits - 1)) - 1;
                        case 6 -> random.nextInt(CPU.vlmax(type));
                        default -> random.nextLong();
                    };
            word |= (element & (-1L >>> -bits)) << shift;
        }
        return word;
    }
}
