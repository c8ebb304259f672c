package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.HINT;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.core.common.calc.Condition;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.LabelRef;
import jdk.graal.compiler.lir.Opcode;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.SwitchStrategy;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;

/** The ops that compare two integers. Sign extension keeps the unsigned order too. */
final class BranchOps {
    private BranchOps() {}

    /** One of Graal's conditions as a branch, with its operands in that instruction's order. */
    record Test(Op branch, Value left, Value right) {
        static Test of(Condition condition, Value x, Value y) {
            return switch (condition) {
                case EQ -> new Test(Op.BEQ, x, y);
                case NE -> new Test(Op.BNE, x, y);
                case LT -> new Test(Op.BLT, x, y);
                case GE -> new Test(Op.BGE, x, y);
                case BT -> new Test(Op.BLTU, x, y);
                case AE -> new Test(Op.BGEU, x, y);
                case GT, LE, AT, BE -> of(condition.mirror(), y, x);
            };
        }
    }

    /** Ends a block with a choice of two successors. */
    static final class Branch extends RiscvOp implements StandardOp.BranchOp {
        static final LIRInstructionClass<Branch> TYPE = LIRInstructionClass.create(Branch.class);

        @Opcode private final Op condition;

        @Use({REG, CONST})
        Value left;

        @Use({REG, CONST})
        Value right;

        private final LabelRef ifTrue;
        private final LabelRef ifFalse;
        private final boolean mostlyTrue;

        Branch(Test test, LabelRef ifTrue, LabelRef ifFalse, double probability) {
            super(TYPE);
            this.condition = test.branch();
            this.left = test.left();
            this.right = test.right();
            this.ifTrue = ifTrue;
            this.ifFalse = ifFalse;
            this.mostlyTrue = probability >= 0.5;
        }

        @Override
        void emit(Emitter asm) {
            boolean takenIfTrue =
                    asm.crb.isSuccessorEdge(ifFalse)
                            || (mostlyTrue && !asm.crb.isSuccessorEdge(ifTrue));
            LabelRef otherwise = takenIfTrue ? ifFalse : ifTrue;
            asm.branch(
                    takenIfTrue ? condition : condition.negated(),
                    asm.use(left, XReg.T0),
                    asm.use(right, XReg.T1),
                    (takenIfTrue ? ifTrue : ifFalse).label());
            if (!asm.crb.isSuccessorEdge(otherwise)) {
                asm.buffer.jmp(otherwise.label());
            }
        }
    }

    /** Picks one of two values of any kind by branching over a move, which SiFive's cores fuse. */
    static final class Select extends RiscvOp {
        static final LIRInstructionClass<Select> TYPE = LIRInstructionClass.create(Select.class);

        @Opcode private final Op condition;

        @Def({REG, HINT})
        AllocatableValue result;

        @Use({REG, CONST})
        Value left;

        @Use({REG, CONST})
        Value right;

        @Use({REG, CONST})
        Value ifTrue;

        @Use({REG, CONST})
        Value ifFalse;

        Select(AllocatableValue result, Test test, Value ifTrue, Value ifFalse) {
            super(TYPE);
            this.condition = test.branch();
            this.result = result;
            this.left = test.left();
            this.right = test.right();
            this.ifTrue = ifTrue;
            this.ifFalse = ifFalse;
        }

        @Override
        void emit(Emitter asm) {
            XReg x = asm.use(left, XReg.T0);
            XReg y = asm.use(right, XReg.T1);
            boolean holdsFalse = Registers.same(result, ifFalse);
            if (!holdsFalse && !Registers.same(result, ifTrue)) {
                if (Registers.same(result, left) || Registers.same(result, right)) {
                    asm.mv(XReg.T2, Registers.of(result));
                    x = Registers.same(result, left) ? XReg.T2 : x;
                    y = Registers.same(result, right) ? XReg.T2 : y;
                }
                Moves.toRegister(asm, result, ifTrue);
            }
            Label done = new Label();
            asm.branch(holdsFalse ? condition.negated() : condition, x, y, done);
            Moves.toRegister(asm, result, holdsFalse ? ifTrue : ifFalse);
            asm.buffer.bind(done);
        }
    }

    /** Goes by a table for the keys from {@code low} on, and by comparisons for any others. */
    static final class Switch extends RiscvOp implements StandardOp.BlockEndOp {
        static final LIRInstructionClass<Switch> TYPE = LIRInstructionClass.create(Switch.class);

        @Use(REG)
        AllocatableValue key;

        private final int low;
        private final List<LabelRef> table;
        private final @Nullable SwitchStrategy comparisons;
        private final LabelRef @Nullable [] targets;
        private final LabelRef otherwise;

        Switch(
                AllocatableValue key,
                int low,
                List<LabelRef> table,
                @Nullable SwitchStrategy comparisons,
                LabelRef @Nullable [] targets,
                LabelRef otherwise) {
            super(TYPE);
            this.key = key;
            this.low = low;
            this.table = table;
            this.comparisons = comparisons;
            this.targets = targets;
            this.otherwise = otherwise;
        }

        @Override
        void emit(Emitter asm) {
            Label outside = comparisons == null ? otherwise.label() : new Label();
            if (!table.isEmpty()) {
                asm.addConstant(XReg.T1, Registers.of(key), -(long) low, XReg.T1);
                asm.li(XReg.T0, table.size());
                asm.branch(Op.BGEU, XReg.T1, XReg.T0, outside);
                asm.slli(XReg.T1, XReg.T1, 2);
                asm.auipc(XReg.T2, 0);
                asm.add(XReg.T1, XReg.T1, XReg.T2);
                asm.jalr(XReg.ZERO, XReg.T1, 3 * Insn.BYTES);
                table.forEach(target -> asm.buffer.jmp(target.label()));
            }
            if (comparisons != null) {
                asm.buffer.bind(outside);
                Constant[] keys = comparisons.getKeyConstants();
                comparisons.run(
                        new SwitchStrategy.BaseSwitchClosure(
                                asm.crb, asm.buffer, targets, otherwise) {
                            @Override
                            protected void conditionalJump(
                                    int index, Condition condition, Label target) {
                                Value wanted = new ConstantValue(key.getValueKind(), keys[index]);
                                Test test = Test.of(condition, key, wanted);
                                asm.branch(
                                        test.branch(),
                                        asm.use(test.left(), XReg.T1),
                                        asm.use(test.right(), XReg.T1),
                                        target);
                            }
                        });
            }
        }
    }
}
