package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.lir.CompositeValue;
import jdk.graal.compiler.lir.InstructionValueConsumer;
import jdk.graal.compiler.lir.InstructionValueProcedure;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.riscv.intrinsics.asm.XReg;

import java.util.EnumSet;

/** The parts of an address. They are added only at the access, so the collector sees the base. */
final class AddressValue extends CompositeValue {
    private static final EnumSet<LIRInstruction.OperandFlag> FLAGS =
            EnumSet.of(LIRInstruction.OperandFlag.REG, LIRInstruction.OperandFlag.ILLEGAL);

    private final AllocatableValue base;
    private final AllocatableValue index;
    private final Scale scale;
    private final int displacement;

    /** What is done to the index: it may be taken as an unsigned int, and is then shifted. */
    record Scale(boolean unsigned, int shift) {
        static final Scale NONE = new Scale(false, 0);
    }

    AddressValue(AllocatableValue base, AllocatableValue index, Scale scale, int displacement) {
        super(kindOf(base, index));
        this.base = base;
        this.index = index;
        this.scale = scale;
        this.displacement = displacement;
    }

    private static LIRKind kindOf(AllocatableValue base, AllocatableValue index) {
        boolean plain =
                LIRKind.isValue(base) && (!ValueUtil.isLegal(index) || LIRKind.isValue(index));
        return plain ? Kinds.WORD : LIRKind.unknownReference(RISCV64Kind.QWORD);
    }

    /** Emits all but the displacement, perhaps into t0. */
    XReg base(Emitter asm) {
        if (!ValueUtil.isLegal(index)) {
            return Registers.of(base);
        }
        if (scale.unsigned()) {
            asm.unsignedScaledAdd(XReg.T0, Registers.of(index), scale.shift(), Registers.of(base));
        } else {
            asm.scaledAdd(XReg.T0, Registers.of(index), scale.shift(), Registers.of(base));
        }
        return XReg.T0;
    }

    /** It fits a load or a store. */
    int displacement() {
        return displacement;
    }

    /** Emits the whole address, perhaps into t0. */
    XReg whole(Emitter asm) {
        XReg sum = base(asm);
        if (displacement == 0) {
            return sum;
        }
        asm.addi(XReg.T0, sum, displacement);
        return XReg.T0;
    }

    @Override
    public CompositeValue forEachComponent(
            LIRInstruction op,
            LIRInstruction.OperandMode mode,
            InstructionValueProcedure procedure) {
        AllocatableValue newBase = (AllocatableValue) procedure.doValue(op, base, mode, FLAGS);
        AllocatableValue newIndex = (AllocatableValue) procedure.doValue(op, index, mode, FLAGS);
        boolean same = base.identityEquals(newBase) && index.identityEquals(newIndex);
        return same ? this : new AddressValue(newBase, newIndex, scale, displacement);
    }

    @Override
    protected void visitEachComponent(
            LIRInstruction op, LIRInstruction.OperandMode mode, InstructionValueConsumer consumer) {
        consumer.visitValue(op, base, mode, FLAGS);
        consumer.visitValue(op, index, mode, FLAGS);
    }

    @Override
    public String toString() {
        String scaled = ValueUtil.isLegal(index) ? " + " + index + " << " + scale.shift() : "";
        return "[" + base + scaled + " + " + displacement + "]";
    }
}
