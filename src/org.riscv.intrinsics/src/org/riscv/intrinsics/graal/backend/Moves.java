package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.HINT;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.STACK;

import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.graal.compiler.lir.gen.MoveFactory;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.PrimitiveConstant;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.XReg;

/** Moves among registers, stack slots and constants. */
final class Moves extends MoveFactory {
    @Override
    public boolean canInlineConstant(Constant constant) {
        return constant instanceof PrimitiveConstant || constant.isDefaultForKind();
    }

    @Override
    public boolean allowConstantToStackMove(Constant constant) {
        return true;
    }

    @Override
    public LIRInstruction createMove(AllocatableValue result, Value input) {
        if (LIRValueUtil.isConstantValue(input)) {
            return createLoad(result, LIRValueUtil.asConstant(input));
        }
        return new MoveOp(result, (AllocatableValue) input);
    }

    @Override
    public LIRInstruction createStackMove(AllocatableValue result, AllocatableValue input) {
        return new MoveOp(result, input);
    }

    @Override
    public LIRInstruction createLoad(AllocatableValue result, Constant input) {
        return new ConstantOp(result, input);
    }

    @Override
    public LIRInstruction createStackLoad(AllocatableValue result, Constant input) {
        return new ConstantOp(result, input);
    }

    private static final class MoveOp extends RiscvOp implements StandardOp.ValueMoveOp {
        static final LIRInstructionClass<MoveOp> TYPE = LIRInstructionClass.create(MoveOp.class);

        @Def({REG, STACK, HINT})
        AllocatableValue result;

        @Use({REG, STACK})
        AllocatableValue input;

        MoveOp(AllocatableValue result, AllocatableValue input) {
            super(TYPE);
            this.result = result;
            this.input = input;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            XReg target = ValueUtil.isRegister(result) ? Registers.of(result) : XReg.T1;
            XReg source = ValueUtil.isRegister(input) ? Registers.of(input) : target;
            if (!ValueUtil.isRegister(input)) {
                asm.loadSlot(source, input);
            }
            if (!ValueUtil.isRegister(result)) {
                asm.storeSlot(source, result);
            } else if (source.number() != target.number()) {
                asm.mv(target, source);
            }
        }

        @Override
        public AllocatableValue getInput() {
            return input;
        }

        @Override
        public AllocatableValue getResult() {
            return result;
        }
    }

    private static final class ConstantOp extends RiscvOp implements StandardOp.LoadConstantOp {
        static final LIRInstructionClass<ConstantOp> TYPE =
                LIRInstructionClass.create(ConstantOp.class);

        @Def({REG, STACK})
        AllocatableValue result;

        private final Constant constant;

        ConstantOp(AllocatableValue result, Constant constant) {
            super(TYPE);
            this.result = result;
            this.constant = constant;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            if (ValueUtil.isRegister(result)) {
                asm.loadConstant(Registers.of(result), constant);
            } else {
                asm.loadConstant(XReg.T1, constant);
                asm.storeSlot(XReg.T1, result);
            }
        }

        @Override
        public Constant getConstant() {
            return constant;
        }

        @Override
        public AllocatableValue getResult() {
            return result;
        }

        @Override
        public boolean canRematerializeToStack() {
            return true;
        }
    }
}
