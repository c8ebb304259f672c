package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.ILLEGAL;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.STACK;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** The ops through which control leaves a method: calls, safepoints, returns and deoptimisation. */
final class CallOps {
    private CallOps() {}

    /** Calls a Java method. All registers are the caller's to save. */
    static final class JavaCall extends RiscvOp {
        static final LIRInstructionClass<JavaCall> TYPE =
                LIRInstructionClass.create(JavaCall.class);

        @Def({REG, ILLEGAL})
        Value result;

        @Use(REG)
        Value method;

        @Use({REG, STACK})
        Value[] arguments;

        @Temp({REG, STACK})
        Value[] overwritten;

        @State LIRFrameState state;
        private final GraalHotSpotVMConfig config;

        JavaCall(
                GraalHotSpotVMConfig config,
                Value result,
                Value method,
                Value[] arguments,
                LIRFrameState state) {
            super(TYPE);
            this.config = config;
            this.result = result;
            this.method = method;
            this.arguments = arguments;
            this.overwritten = addStackSlotsToTemporaries(arguments, Value.NO_VALUES);
            this.state = state;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            asm.callJava(config, state);
        }

        @Override
        public boolean destroysCallerSavedRegisters() {
            return true;
        }
    }

    /**
     * Lets a safepoint happen. JVMCI can't mark a poll on riscv64, so when the thread's polling
     * word is armed this calls an empty method, and the interpreter stops there.
     */
    static final class Safepoint extends RiscvOp {
        static final LIRInstructionClass<Safepoint> TYPE =
                LIRInstructionClass.create(Safepoint.class);
        private static final int ARMED = 1;

        @State LIRFrameState state;
        private final GraalHotSpotVMConfig config;
        private final Constant emptyMethod;

        Safepoint(GraalHotSpotVMConfig config, Constant emptyMethod, LIRFrameState state) {
            super(TYPE);
            this.config = config;
            this.emptyMethod = emptyMethod;
            this.state = state;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            Label done = new Label();
            asm.access(Op.LD, XReg.T1, Registers.THREAD, config.threadPollingWordOffset);
            asm.andi(XReg.T1, XReg.T1, ARMED);
            asm.branch(Op.BEQ, XReg.T1, XReg.ZERO, done);
            asm.loadConstant(Registers.METHOD, emptyMethod);
            asm.callJava(config, state);
            crb.asm.bind(done);
        }

        @Override
        public boolean destroysCallerSavedRegisters() {
            return true;
        }
    }

    /** Returns to the caller. */
    static final class Return extends RiscvOp implements StandardOp.BlockEndOp {
        static final LIRInstructionClass<Return> TYPE = LIRInstructionClass.create(Return.class);

        @Use({REG, ILLEGAL})
        Value result;

        Return(Value result) {
            super(TYPE);
            this.result = result;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            crb.frameContext.leave(crb);
            asm.ret();
        }
    }

    /** Hands this one activation to the interpreter. */
    static final class Deoptimize extends RiscvOp implements StandardOp.BlockEndOp {
        static final LIRInstructionClass<Deoptimize> TYPE =
                LIRInstructionClass.create(Deoptimize.class);

        @State LIRFrameState state;
        private final GraalHotSpotVMConfig config;
        private final int request;

        Deoptimize(GraalHotSpotVMConfig config, int request, LIRFrameState state) {
            super(TYPE);
            this.config = config;
            this.request = request;
            this.state = state;
        }

        @Override
        void emit(Emitter asm, CompilationResultBuilder crb) {
            asm.li(XReg.T1, request);
            asm.access(Op.SW, XReg.T1, Registers.THREAD, config.pendingDeoptimizationOffset);
            asm.jumpTo(config.deoptBlobUncommonTrap, XReg.RA);
            asm.recordReturnAddress(state);
        }
    }
}
