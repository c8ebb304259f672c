package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.ILLEGAL;
import static jdk.graal.compiler.lir.LIRInstruction.OperandFlag.REG;

import jdk.graal.compiler.lir.LIRInstructionClass;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.code.DebugInfo;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.List;

/**
 * The LIR op of a kernel. Its temporaries are derived from the code, so the allocator keeps other
 * values in every register that the kernel leaves alone. Its scratch memory is the bottom of the
 * frame.
 */
final class MachineCodeOp extends RiscvOp {
    static final LIRInstructionClass<MachineCodeOp> TYPE =
            LIRInstructionClass.create(MachineCodeOp.class);

    @Def({REG, ILLEGAL})
    Value result;

    @Use(REG)
    Value[] arguments;

    @Temp(REG)
    Value[] temporaries;

    private final MachineCode code;
    private final BytecodePosition caller;
    private final boolean borrowsHeapBase;

    MachineCodeOp(MachineCode code, Value result, Value[] arguments, BytecodePosition caller) {
        super(TYPE);
        this.caller = caller;
        this.code = code;
        this.result = result;
        this.arguments = arguments;
        List<Value> overwritten = new ArrayList<>();
        boolean writesHeapBase = false;
        for (XReg register : code.written()) {
            writesHeapBase |= register.number() == Registers.HEAP_BASE.number();
            if (Registers.isAllocatable(register)) {
                overwritten.add(Registers.jvmci(register).asValue(Kinds.WORD));
            }
        }
        this.temporaries = overwritten.toArray(Value.NO_VALUES);
        this.borrowsHeapBase = writesHeapBase;
    }

    /** The bytes that it needs from sp up. */
    int frameBytes() {
        return code.scratchBytes() + (borrowsHeapBase ? Long.BYTES : 0);
    }

    @Override
    void emit(Emitter asm) {
        if (borrowsHeapBase) {
            asm.access(Op.SD, Registers.HEAP_BASE, XReg.SP, code.scratchBytes());
        }
        int start = asm.position();
        code.copyTo(asm.buffer);
        // A profiler credits a sample to the next position that is on record.
        asm.crb.compilationResult.recordInfopoint(
                asm.position() - 1, new DebugInfo(caller), InfopointReason.BYTECODE_POSITION);
        asm.crb.compilationResult.addAnnotation(
                new CodeLog.KernelPlace(code.toString(), start, asm.position()));
        if (borrowsHeapBase) {
            asm.access(Op.LD, Registers.HEAP_BASE, XReg.SP, code.scratchBytes());
        }
    }
}
