package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.COMPOSITE;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.HINT;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.STACK;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.UNINITIALIZED;

import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.gen.MoveFactory;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.PrimitiveConstant;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.XReg;

/** Moves among registers, stack slots and constants. */
final class Moves extends MoveFactory {
    @Override
    public boolean canInlineConstant(Constant constant) {
        return constant instanceof PrimitiveConstant primitive
                ? !primitive.getJavaKind().isNumericFloat() && Imm.fits12(Emitter.bitsOf(primitive))
                : constant.isDefaultForKind();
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
        if (input instanceof AddressValue address) {
            return new AddressOp(result, address);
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

    /** Overwrites t0 only for a far stack slot, and t1 only for a floating-point constant. */
    static void toRegister(Emitter asm, Value result, Value input) {
        Register target = ValueUtil.asRegister(result);
        boolean isFloat = Registers.isFloat(target);
        if (LIRValueUtil.isConstantValue(input) && isFloat) {
            asm.emit(
                    FloatOp.FROM_BITS,
                    Kinds.isWide(result),
                    target.encoding,
                    asm.use(input, XReg.T1).number(),
                    0);
        } else if (LIRValueUtil.isConstantValue(input)) {
            asm.loadConstant(Registers.of(result), LIRValueUtil.asConstant(input));
        } else if (!ValueUtil.isRegister(input)) {
            asm.access(
                    Kinds.load(input.getValueKind(), false), target, XReg.SP, asm.offsetOf(input));
        } else if (!Registers.same(result, input)) {
            int source = Registers.number(input);
            if (isFloat) {
                asm.emit(FloatOp.SGNJ, true, target.encoding, source, source);
            } else {
                asm.mv(Registers.of(result), XReg.of(source));
            }
        }
    }

    private static void move(Emitter asm, Value result, Value input) {
        if (ValueUtil.isRegister(result)) {
            toRegister(asm, result, input);
            return;
        }
        Register source = Registers.jvmci(XReg.T1);
        if (ValueUtil.isRegister(input)) {
            source = ValueUtil.asRegister(input);
        } else if (LIRValueUtil.isConstantValue(input)) {
            source = Registers.jvmci(asm.use(input, XReg.T1));
        } else {
            toRegister(asm, source.asValue(), input);
        }
        asm.access(Kinds.store(result.getValueKind()), source, XReg.SP, asm.offsetOf(result));
    }

    /** The address of a stack slot. */
    static final class SlotAddress extends RiscvOp {
        static final LIRInstructionClass<SlotAddress> TYPE =
                LIRInstructionClass.create(SlotAddress.class);

        @Def(REG)
        AllocatableValue result;

        @Use({STACK, UNINITIALIZED})
        AllocatableValue slot;

        SlotAddress(AllocatableValue result, AllocatableValue slot) {
            super(TYPE);
            this.result = result;
            this.slot = slot;
        }

        @Override
        void emit(Emitter asm) {
            asm.addConstant(Registers.of(result), XReg.SP, asm.offsetOf(slot), XReg.T0);
        }
    }

    private static final class AddressOp extends RiscvOp {
        static final LIRInstructionClass<AddressOp> TYPE =
                LIRInstructionClass.create(AddressOp.class);

        @Def(REG)
        AllocatableValue result;

        @Use(COMPOSITE)
        AddressValue address;

        AddressOp(AllocatableValue result, AddressValue address) {
            super(TYPE);
            this.result = result;
            this.address = address;
        }

        @Override
        void emit(Emitter asm) {
            asm.addi(Registers.of(result), address.base(asm), address.displacement());
        }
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
        void emit(Emitter asm) {
            move(asm, result, input);
        }

        @Override
        int latency() {
            return 1;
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
        void emit(Emitter asm) {
            move(asm, result, new ConstantValue(result.getValueKind(), constant));
        }

        @Override
        int latency() {
            return constant instanceof PrimitiveConstant ? 1 : LOAD;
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
