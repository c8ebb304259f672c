package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.COMPOSITE;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.ILLEGAL;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import static org.riscv.intrinsics.graal.backend.Emitter.READS;
import static org.riscv.intrinsics.graal.backend.Emitter.WRITES;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.Opcode;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/**
 * The ops that touch memory. Their fences are those of the interpreter and C1, with which they
 * share variables: a volatile store is followed by one, so that a volatile load needs none before.
 */
final class MemoryOps {
    private MemoryOps() {}

    /** A load or a store. With a state, it is also its base's null check. */
    static final class Access extends RiscvOp {
        static final LIRInstructionClass<Access> TYPE = LIRInstructionClass.create(Access.class);

        @Opcode private final Op op;

        @Def({REG, ILLEGAL})
        Value loaded;

        @Use({REG, CONST, ILLEGAL})
        Value stored;

        @Use(COMPOSITE)
        AddressValue address;

        @State @Nullable LIRFrameState state;
        private final MemoryOrderMode order;

        Access(
                Op op,
                Value loaded,
                Value stored,
                AddressValue address,
                @Nullable LIRFrameState state,
                MemoryOrderMode order) {
            super(TYPE);
            this.op = op;
            this.loaded = loaded;
            this.stored = stored;
            this.address = address;
            this.state = state;
            this.order = order;
        }

        @Override
        void emit(Emitter asm) {
            boolean loads = ValueUtil.isLegal(loaded);
            boolean fenced = order != MemoryOrderMode.PLAIN && order != MemoryOrderMode.OPAQUE;
            Value data = loads ? loaded : stored;
            Register register =
                    ValueUtil.isRegister(data)
                            ? ValueUtil.asRegister(data)
                            : Registers.jvmci(asm.use(data, XReg.T1));
            if (fenced && !loads) {
                asm.fence(READS | WRITES, WRITES);
            }
            XReg base = address.base(asm);
            if (state != null) {
                asm.crb.recordImplicitException(asm.position(), state);
            }
            asm.access(op, register, base, address.displacement());
            if (fenced && loads) {
                asm.fence(READS, READS | WRITES);
            } else if (order == MemoryOrderMode.VOLATILE) {
                asm.fence(WRITES, READS);
            }
        }

        @Override
        int latency() {
            return order == MemoryOrderMode.PLAIN ? LOAD : FIXED;
        }

        @Override
        boolean readsMemory() {
            return ValueUtil.isLegal(loaded);
        }

        @Override
        boolean writesMemory() {
            return !readsMemory();
        }
    }

    /** An atomic swap or addition, or with an expected value a compare-and-swap. */
    static final class Atomic extends RiscvOp {
        static final LIRInstructionClass<Atomic> TYPE = LIRInstructionClass.create(Atomic.class);

        @Opcode private final Op op;

        @Def(REG)
        AllocatableValue old;

        @Use(COMPOSITE)
        AddressValue address;

        @Use({REG, ILLEGAL})
        Value expected;

        @Use(REG)
        AllocatableValue operand;

        /** The op is an AMO, or for a compare-and-swap the load-reserved. */
        Atomic(
                Op op,
                AllocatableValue old,
                AddressValue address,
                Value expected,
                AllocatableValue operand) {
            super(TYPE);
            this.op = op;
            this.old = old;
            this.address = address;
            this.expected = expected;
            this.operand = operand;
        }

        @Override
        void emit(Emitter asm) {
            XReg place = address.whole(asm);
            XReg found = XReg.T1;
            if (ValueUtil.isLegal(expected)) {
                Label retry = new Label();
                Label done = new Label();
                asm.buffer.bind(retry);
                asm.ordered(op, found, place);
                extend(asm, found);
                asm.branch(Op.BNE, found, Registers.of(expected), done);
                asm.ordered(
                        op == Op.LR_D ? Op.SC_D : Op.SC_W, XReg.T2, Registers.of(operand), place);
                asm.branch(Op.BNE, XReg.T2, XReg.ZERO, retry);
                asm.buffer.bind(done);
            } else {
                asm.ordered(op, found, Registers.of(operand), place);
                extend(asm, found);
            }
            asm.mv(Registers.of(old), found);
        }

        /** Only the base instructions may stand between a reservation and its store. */
        private void extend(Emitter asm, XReg value) {
            if (Kinds.isNarrowOop(old.getValueKind())) {
                asm.slli(value, value, Integer.SIZE);
                asm.srli(value, value, Integer.SIZE);
            }
        }
    }
}
