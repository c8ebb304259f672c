package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.lir.CompositeValue;
import jdk.graal.compiler.lir.InstructionValueConsumer;
import jdk.graal.compiler.lir.InstructionValueProcedure;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.EnumSet;

/** The parts of an address. They are added only at the access, so the collector sees the base. */
final class AddressValue extends CompositeValue {
    private static final EnumSet<LIRInstruction.OperandFlag> FLAGS =
            EnumSet.of(LIRInstruction.OperandFlag.REG, LIRInstruction.OperandFlag.ILLEGAL);

    private final AllocatableValue base;
    private final AllocatableValue index;
    private final int displacement;

    AddressValue(AllocatableValue base, AllocatableValue index, int displacement) {
        super(LIRKind.unknownReference(RISCV64Kind.QWORD));
        this.base = base;
        this.index = index;
        this.displacement = displacement;
    }

    void access(Emitter asm, Op op, XReg data) {
        XReg address = Registers.of(base);
        if (ValueUtil.isLegal(index)) {
            asm.add(XReg.T0, address, Registers.of(index));
            address = XReg.T0;
        }
        asm.emit(op, data, new Imm(displacement), address);
    }

    @Override
    public CompositeValue forEachComponent(
            LIRInstruction op,
            LIRInstruction.OperandMode mode,
            InstructionValueProcedure procedure) {
        AllocatableValue newBase = (AllocatableValue) procedure.doValue(op, base, mode, FLAGS);
        AllocatableValue newIndex = (AllocatableValue) procedure.doValue(op, index, mode, FLAGS);
        boolean same = base.identityEquals(newBase) && index.identityEquals(newIndex);
        return same ? this : new AddressValue(newBase, newIndex, displacement);
    }

    @Override
    protected void visitEachComponent(
            LIRInstruction op, LIRInstruction.OperandMode mode, InstructionValueConsumer consumer) {
        consumer.visitValue(op, base, mode, FLAGS);
        consumer.visitValue(op, index, mode, FLAGS);
    }

    @Override
    public String toString() {
        return "["
                + base
                + (ValueUtil.isLegal(index) ? " + " + index : "")
                + " + "
                + displacement
                + "]";
    }
}
