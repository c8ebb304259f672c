package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.Opcode;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.OptionalLong;

/**
 * One instruction with two sources, in its immediate form where it has one and the constant fits.
 */
final class BinaryOp extends RiscvOp {
    static final LIRInstructionClass<BinaryOp> TYPE = LIRInstructionClass.create(BinaryOp.class);

    @Opcode private final Op op;

    @Def(REG)
    AllocatableValue result;

    @Use({REG, CONST})
    Value left;

    @Use({REG, CONST})
    Value right;

    BinaryOp(Op op, AllocatableValue result, Value left, Value right) {
        super(TYPE);
        this.op = op;
        this.result = result;
        this.left = left;
        this.right = right;
    }

    @Override
    void emit(Emitter asm) {
        XReg first = asm.use(left, XReg.T0);
        Op immediate = immediateForm();
        OptionalLong known = Kinds.known(right);
        if (immediate != null && known.isPresent()) {
            long value = known.getAsLong();
            if (value == (int) value && immediate.format().fields().getLast().fits((int) value)) {
                asm.emit(immediate, Registers.of(result), first, new Imm((int) value));
                return;
            }
        }
        asm.emit(op, Registers.of(result), first, asm.use(right, XReg.T1));
    }

    @Override
    int latency() {
        return switch (op) {
            case MUL, MULW, MULH, MULHU -> MULTIPLY;
            case DIV, DIVW, DIVU, DIVUW, REM, REMW, REMU, REMUW -> DIVIDE;
            default -> 1;
        };
    }

    private @Nullable Op immediateForm() {
        return switch (op) {
            case ADD -> Op.ADDI;
            case ADDW -> Op.ADDIW;
            case AND -> Op.ANDI;
            case OR -> Op.ORI;
            case XOR -> Op.XORI;
            case SLL -> Op.SLLI;
            case SLLW -> Op.SLLIW;
            case SRL -> Op.SRLI;
            case SRLW -> Op.SRLIW;
            case SRA -> Op.SRAI;
            case SRAW -> Op.SRAIW;
            case SLT -> Op.SLTI;
            case SLTU -> Op.SLTIU;
            case ROR -> Op.RORI;
            case RORW -> Op.RORIW;
            case BSET -> Op.BSETI;
            case BCLR -> Op.BCLRI;
            case BINV -> Op.BINVI;
            case BEXT -> Op.BEXTI;
            default -> null;
        };
    }
}
