package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.Opcode;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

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
    void emit(Emitter asm, CompilationResultBuilder crb) {
        XReg first = asm.use(left, XReg.T0);
        Op immediate = immediateForm();
        if (immediate != null && LIRValueUtil.isJavaConstant(right)) {
            long value = LIRValueUtil.asJavaConstant(right).asLong();
            if (value == (int) value && immediate.format().fields().getLast().fits((int) value)) {
                asm.emit(immediate, Registers.of(result), first, new Imm((int) value));
                return;
            }
        }
        asm.emit(op, Registers.of(result), first, asm.use(right, XReg.T1));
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
            default -> null;
        };
    }
}
