package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.ILLEGAL;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.STACK;

import jdk.graal.compiler.hotspot.HotSpotForeignCallLinkage;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.function.Function;

/** The ops that call Java methods and the VM. */
final class CallOps {
    private CallOps() {}

    /** The operands of either kind of call. */
    abstract static class Call extends RiscvOp {
        static final LIRInstructionClass<Call> TYPE = LIRInstructionClass.create(Call.class);

        @Def({REG, ILLEGAL})
        Value result;

        @Use({REG, STACK})
        Value[] arguments;

        @Temp({REG, STACK})
        Value[] overwritten;

        @State @Nullable LIRFrameState state;

        Call(
                LIRInstructionClass<? extends Call> type,
                Value result,
                Value[] arguments,
                Value[] overwritten,
                @Nullable LIRFrameState state) {
            super(type);
            this.result = result;
            this.arguments = arguments;
            this.overwritten = addStackSlotsToTemporaries(arguments, overwritten);
            this.state = state;
        }
    }

    /**
     * Calls a Java method, through its {@code Method::_from_compiled_entry}. JVMCI on riscv64 can't
     * make the relocations that would let HotSpot bind the site to the callee's code.
     */
    static final class JavaCall extends Call {
        static final LIRInstructionClass<JavaCall> TYPE =
                LIRInstructionClass.create(JavaCall.class);

        private final ResolvedJavaMethod callee;
        private final Function<Emitter, XReg> dispatch;

        /** The dispatch gives the entry's register, and leaves the {@code Method*} in its own. */
        JavaCall(
                ResolvedJavaMethod callee,
                Function<Emitter, XReg> dispatch,
                Value result,
                Value[] arguments,
                LIRFrameState state) {
            super(TYPE, result, arguments, Value.NO_VALUES, state);
            this.callee = callee;
            this.dispatch = dispatch;
        }

        @Override
        void emit(Emitter asm) {
            XReg entry = dispatch.apply(asm);
            int call = asm.position();
            asm.jalr(XReg.RA, entry, 0);
            asm.crb.recordIndirectCall(call, asm.position(), callee, state);
            asm.crb.recordExceptionHandlers(asm.position(), state);
            asm.frame.afterJavaCall(asm);
        }

        @Override
        public boolean destroysCallerSavedRegisters() {
            return true;
        }
    }

    /** Calls the VM, or one of the stubs that Graal compiles to do so. */
    static final class ForeignCall extends Call {
        static final LIRInstructionClass<ForeignCall> TYPE =
                LIRInstructionClass.create(ForeignCall.class);

        private final HotSpotForeignCallLinkage linkage;

        ForeignCall(
                HotSpotForeignCallLinkage linkage,
                Value result,
                Value[] arguments,
                Value[] overwritten,
                @Nullable LIRFrameState state) {
            super(TYPE, result, arguments, overwritten, state);
            this.linkage = linkage;
        }

        @Override
        void emit(Emitter asm) {
            boolean walked = linkage.needsJavaFrameAnchor();
            int pc = asm.config.threadLastJavaPcOffset();
            int sp = asm.config.threadLastJavaSpOffset();
            boolean relocated = asm.frame.isStub();
            if (!relocated) {
                asm.loadNumber(XReg.T1, linkage.getAddress());
            }
            if (walked) {
                asm.auipc(XReg.T2, 0);
                asm.addi(XReg.T2, XReg.T2, (relocated ? 10 : 5) * Insn.BYTES);
                asm.sd(XReg.T2, Registers.THREAD, pc);
                asm.sd(XReg.SP, Registers.THREAD, sp);
            }
            if (relocated) {
                callFromStub(asm);
            } else {
                asm.jalr(XReg.RA, XReg.T1, 0);
                if (state != null) {
                    asm.recordReturnAddress(state);
                }
            }
            if (walked) {
                asm.sd(XReg.ZERO, Registers.THREAD, sp);
                asm.sd(XReg.ZERO, Registers.THREAD, pc);
            }
        }

        /** Graal wants a real call site in a stub. This is the one form that the VM can fill in. */
        private void callFromStub(Emitter asm) {
            int start = asm.position();
            asm.lui(XReg.T1, 0);
            asm.addi(XReg.T1, XReg.T1, 0);
            asm.slli(XReg.T1, XReg.T1, 11);
            asm.addi(XReg.T1, XReg.T1, 0);
            asm.slli(XReg.T1, XReg.T1, 6);
            asm.jalr(XReg.RA, XReg.T1, 0);
            asm.crb.recordDirectCall(start, asm.position(), linkage, state);
        }

        @Override
        public boolean destroysCallerSavedRegisters() {
            return linkage.destroysRegisters();
        }
    }

    /** In a stub, saves the caller's registers. Graal strikes out those that need no saving. */
    static final class Save extends StandardOp.SaveRegistersOp {
        static final LIRInstructionClass<Save> TYPE = LIRInstructionClass.create(Save.class);

        Save(Register[] registers, AllocatableValue[] slots) {
            super(TYPE, registers, slots);
        }

        @Override
        public void emitCode(CompilationResultBuilder crb) {
            transfer(new Emitter(crb), Op.SD, savedRegisters, slots);
        }
    }

    /** Undoes a {@link Save}. */
    static final class Restore extends RiscvOp implements StandardOp.RestoreRegistersOp {
        static final LIRInstructionClass<Restore> TYPE = LIRInstructionClass.create(Restore.class);

        @Use(STACK)
        AllocatableValue[] slots;

        private final Save save;

        Restore(Save save) {
            super(TYPE);
            this.save = save;
            this.slots = save.getSlots().clone();
        }

        @Override
        void emit(Emitter asm) {
            transfer(asm, Op.LD, save.getSavedRegisters(), slots);
        }
    }

    private static void transfer(Emitter asm, Op op, Register[] registers, Value[] slots) {
        for (int i = 0; i < registers.length; i++) {
            if (registers[i] != null) {
                asm.access(op, registers[i], XReg.SP, asm.offsetOf(slots[i]));
            }
        }
    }
}
