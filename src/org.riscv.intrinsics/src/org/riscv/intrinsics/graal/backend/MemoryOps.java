package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.COMPOSITE;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.CONST;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.core.common.CompressEncoding;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.Opcode;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;

/** Loads, stores and pointer decoding. Null checks are explicit, so none of them can trap. */
final class MemoryOps {
    private MemoryOps() {}

    /** Loads 1, 2, 4 or 8 bytes, sign-extended. */
    static final class Load extends RiscvOp {
        static final LIRInstructionClass<Load> TYPE = LIRInstructionClass.create(Load.class);
        private static final List<Op> BY_SIZE = List.of(Op.LB, Op.LH, Op.LW, Op.LD);

        @Opcode private final Op op;

        @Def(REG)
        AllocatableValue result;

        @Use(COMPOSITE)
        AddressValue address;

        Load(int bytes, AllocatableValue result, AddressValue address) {
            super(TYPE);
            this.op = BY_SIZE.get(Integer.numberOfTrailingZeros(bytes));
            this.result = result;
            this.address = address;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            address.access(asm, op, Registers.of(result));
        }
    }

    /** Stores 1, 2, 4 or 8 bytes. */
    static final class Store extends RiscvOp {
        static final LIRInstructionClass<Store> TYPE = LIRInstructionClass.create(Store.class);
        private static final List<Op> BY_SIZE = List.of(Op.SB, Op.SH, Op.SW, Op.SD);

        @Opcode private final Op op;

        @Use({REG, CONST})
        Value value;

        @Use(COMPOSITE)
        AddressValue address;

        Store(int bytes, Value value, AddressValue address) {
            super(TYPE);
            this.op = BY_SIZE.get(Integer.numberOfTrailingZeros(bytes));
            this.value = value;
            this.address = address;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            address.access(asm, op, asm.use(value, XReg.T1));
        }
    }

    /** Turns a compressed object or class pointer into an address. Null stays null. */
    static final class Uncompress extends RiscvOp {
        static final LIRInstructionClass<Uncompress> TYPE =
                LIRInstructionClass.create(Uncompress.class);

        @Def(REG)
        AllocatableValue result;

        @Use(REG)
        AllocatableValue narrow;

        private final CompressEncoding encoding;
        private final boolean nonNull;

        Uncompress(
                AllocatableValue result,
                AllocatableValue narrow,
                CompressEncoding encoding,
                boolean nonNull) {
            super(TYPE);
            this.result = result;
            this.narrow = narrow;
            this.encoding = encoding;
            this.nonNull = nonNull;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            XReg pointer = Registers.of(result);
            asm.slli(pointer, Registers.of(narrow), Integer.SIZE);
            asm.srli(pointer, pointer, Integer.SIZE - encoding.getShift());
            if (encoding.hasBase()) {
                asm.li(XReg.T0, encoding.getBase());
                if (!nonNull) {
                    asm.emit(Op.BEQ, pointer, XReg.ZERO, new Imm(2 * Insn.BYTES));
                }
                asm.add(pointer, pointer, XReg.T0);
            }
        }
    }
}
