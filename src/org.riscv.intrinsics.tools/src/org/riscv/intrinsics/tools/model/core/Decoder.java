package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;
import org.riscv.intrinsics.cpu.Kind;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns any instruction that a JVM or a library may run into {@link Work}. Where the assembler has
 * no row for one, a row with the same operands stands in.
 */
final class Decoder {
    private static final int OPCODE = 0x7f;
    private static final int REGISTERS = 0x01ff8f80;
    private static final int UNMASKED = 1 << 25;
    private static final int FIELDS_AND_FIRST_FAULT = 0xe1000000;
    private static final int ORDERING = 3 << 25;

    // Major opcodes.
    private static final int LOAD = 0x03;
    private static final int LOAD_FP = 0x07;
    private static final int MISC_MEM = 0x0f;
    private static final int OP_IMM = 0x13;
    private static final int OP_IMM_32 = 0x1b;
    private static final int STORE = 0x23;
    private static final int STORE_FP = 0x27;
    private static final int AMO = 0x2f;
    private static final int OP = 0x33;
    private static final int OP_32 = 0x3b;
    private static final int MADD = 0x43;
    private static final int MSUB = 0x47;
    private static final int NMSUB = 0x4b;
    private static final int NMADD = 0x4f;
    private static final int OP_FP = 0x53;
    private static final int OP_V = 0x57;

    private final int word;
    private final VType type;
    private final int rd;
    private final int rs1;
    private final int rs2;
    private final int funct3;

    private Decoder(int word, VType type) {
        this.word = word;
        this.type = type;
        rd = word >> 7 & 31;
        funct3 = word >> 12 & 7;
        rs1 = word >> 15 & 31;
        rs2 = word >> 20 & 31;
    }

    static Work decode(int instruction, int vtype) {
        int word = (instruction & 3) == 3 ? instruction : Compressed.expand(instruction);
        VType type = VType.ofSizes(vtype);
        type = (vtype & 64) == 0 ? type.keepingTail() : type;
        return new Decoder(word, (vtype & 128) == 0 ? type.keepingMaskedOff() : type).decode();
    }

    private Work decode() {
        return switch (word & OPCODE) {
            case LOAD, STORE -> scalarAccess(0);
            case LOAD_FP, STORE_FP ->
                    funct3 == 0 || funct3 > 4 ? vectorAccess() : scalarAccess(Work.FLOATS);
            case MISC_MEM -> scalar(Kind.FENCE, 0);
            case AMO -> of(row(word & ~ORDERING));
            case OP, OP_32 ->
                    Rows.decode(word).map(this::of).orElse(scalar(Kind.ALU, rd, rs1, rs2));
            case OP_IMM, OP_IMM_32 ->
                    Rows.decode(word).map(this::of).orElse(scalar(Kind.ALU, rd, rs1));
            case MADD, MSUB, NMSUB, NMADD ->
                    scalar(Kind.FLOAT_MULTIPLY, f(rd), f(rs1), f(rs2), f(word >>> 27));
            case OP_FP -> floatingPoint();
            case OP_V -> Rows.decode(word).map(this::of).orElseGet(this::vectorArithmetic);

            default -> of(row(word));
        };
    }

    private Work scalarAccess(int file) {
        boolean stores = (word & 0x20) != 0;
        int bytes = 1 << (funct3 & 3);
        int offset = stores ? word >> 25 << 5 | rd : word >> 20;
        Work plain =
                stores
                        ? scalar(Kind.STORE, 0, rs1, file + rs2)
                        : scalar(
                                bytes < Integer.BYTES ? Kind.LOAD_NARROW : Kind.LOAD,
                                file + rd,
                                rs1);
        Work.Access access = new Work.Access(stores, rs1, offset, bytes);
        return new Work(plain.kind(), plain.reads(), plain.writes(), access, 8, 0);
    }

    private Work floatingPoint() {
        return switch (word >>> 27) {
            case 0b00010 -> scalar(Kind.FLOAT_MULTIPLY, f(rd), f(rs1), f(rs2));
            case 0b00011 -> scalar(Kind.FLOAT_DIVIDE, f(rd), f(rs1), f(rs2));
            case 0b01011 -> scalar(Kind.FLOAT_DIVIDE, f(rd), f(rs1));
            case 0b01000 -> scalar(Kind.FLOAT, f(rd), f(rs1));
            case 0b10100 -> scalar(Kind.FLOAT_MOVE, rd, f(rs1), f(rs2));
            case 0b11000, 0b11100 -> scalar(Kind.FLOAT_MOVE, rd, f(rs1));
            case 0b11010, 0b11110 -> scalar(Kind.FLOAT_MOVE, f(rd), rs1);
            default -> scalar(Kind.FLOAT, f(rd), f(rs1), f(rs2));
        };
    }

    /** The row is that of one field, and of bytes for whole registers. */
    private Work vectorAccess() {
        boolean stores = (word & 0x20) != 0;
        int addressing = word >> 26 & 3;
        boolean whole = addressing == 0 && rs2 == 0b01000;
        int fields = whole ? 1 : (word >>> 29) + 1;
        int ignored = whole ? 7 << 12 : addressing == 0 ? FIELDS_AND_FIRST_FAULT : 7 << 29;
        Insn insn = row(word & ~ignored);
        Kind load =
                switch (addressing) {
                    case 0 ->
                            fields == 1
                                    ? Kind.V_LOAD
                                    : fields <= 4 ? Kind.V_SEGMENT_LOAD : Kind.V_STRIDED_LOAD;
                    case 2 -> Kind.V_STRIDED_LOAD;
                    default -> Kind.V_INDEXED_LOAD;
                };
        VectorGroup data = VectorGroup.of(insn, Field.VD, type);
        int eighths = data.span() == VectorGroup.Span.MASK ? 4 : data.eighths() * fields;
        return new Work(
                stores ? Kind.values()[load.ordinal() + 1] : load,
                groups(insn.reads(type), fields),
                groups(insn.writes(type), fields),
                addressing == 0 ? new Work.Access(stores, rs1, 0, 0) : null,
                eighths,
                data.elementBits());
    }

    /** Floating point and fixed point, by the groups of funct6 in the specification's tables. */
    private Work vectorArithmetic() {
        int funct6 = word >>> 26;
        boolean isFloat = (funct3 & 3) == 1;
        Kind kind = isFloat ? Kind.V_FLOAT : funct6 >= 0b101000 ? Kind.V_SHIFT : Kind.V_ADD;
        boolean accumulates = (funct6 & 0b111000) == 0b101000 || funct6 >= 0b111100;
        Op like = isFloat && accumulates ? Op.VMACC_VV : Op.VADD_VV;
        if (funct6 >= 0b110000) {
            like = accumulates ? Op.VWMACC_VV : Op.VWADD_VV;
        } else if (!isFloat && funct6 >= 0b101110) {
            like = Op.VNSRL_WV;
        }
        // A scalar operand is not waited for: vs2 stands in for it.
        int vs1 = funct3 <= 2 && (funct6 & 0b111100) != 0b010000 ? rs1 : rs2;
        int operands = (word & (REGISTERS | UNMASKED) & ~(31 << 15)) | vs1 << 15;
        return of(row((like.bits() & ~UNMASKED) | operands), kind);
    }

    private Work of(Insn insn) {
        return of(insn, Kind.of(insn, type));
    }

    private Work of(Insn insn, Kind kind) {
        return new Work(
                kind,
                groups(insn.reads(type), 1),
                groups(insn.writes(type), 1),
                null,
                Kind.eighths(insn, type),
                0);
    }

    private static List<Work.Group> groups(List<Use> uses, int fields) {
        List<Work.Group> groups = new ArrayList<>();
        for (Use use : uses) {
            if (use instanceof Use.Scalar scalar) {
                groups.add(new Work.Group(scalar.register().number(), 1));
            } else if (use instanceof VectorGroup group) {
                int size = group.registersPerField() * (group.field() == Field.VD ? fields : 1);
                groups.add(
                        new Work.Group(
                                Work.VECTORS + group.first(), Math.min(size, 32 - group.first())));
            } else if (use == Implicit.VL) {
                groups.add(new Work.Group(Work.VL, 1));
            }
        }
        return groups;
    }

    private static Work scalar(Kind kind, int written, int... read) {
        return new Work(kind, singly(read), singly(written), null, 8, 0);
    }

    private static List<Work.Group> singly(int... registers) {
        return IntStream.of(registers)
                .filter(number -> number != 0)
                .mapToObj(number -> new Work.Group(number, 1))
                .toList();
    }

    private static int f(int number) {
        return Work.FLOATS + number;
    }

    private Insn row(int like) {
        return Rows.decode(like)
                .orElseThrow(
                        () ->
                                new ToolException(
                                        "the model does not know the instruction %#010x"
                                                .formatted(word)));
    }
}
