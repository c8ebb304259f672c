package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.code.DataSection;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.PrimitiveConstant;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;

/** Emits instructions into a method, with the few sequences that several ops need. */
final class Emitter extends PseudoInstructions {
    private final CompilationResultBuilder crb;
    private final CodeBuffer buffer;

    Emitter(CompilationResultBuilder crb) {
        this.crb = crb;
        this.buffer = (CodeBuffer) crb.asm;
    }

    @Override
    public void emit(Op op, Operand... operands) {
        buffer.emit(Insn.of(op, operands));
    }

    /** A register that holds the value. A constant is first loaded into {@code scratch}. */
    XReg use(Value value, XReg scratch) {
        if (!LIRValueUtil.isConstantValue(value)) {
            return Registers.of(value);
        }
        Constant constant = LIRValueUtil.asConstant(value);
        if (constant.isDefaultForKind()) {
            return XReg.ZERO;
        }
        loadConstant(scratch, constant);
        return scratch;
    }

    /** Objects and metadata come from the data section, where the VM finds and updates them. */
    void loadConstant(XReg rd, Constant constant) {
        if (constant.isDefaultForKind()) {
            li(rd, 0);
        } else if (constant instanceof PrimitiveConstant primitive) {
            li(rd, primitive.asBoxedPrimitive() instanceof Boolean ? 1 : primitive.asLong());
        } else {
            DataSection.Data data = crb.createDataItem(constant);
            loadData(data.getSize() == Long.BYTES ? Op.LD : Op.LW, rd, data);
        }
    }

    /** The VM fills in the distance when it installs the code. */
    void loadData(Op load, XReg rd, DataSection.Data data) {
        crb.recordDataSectionReference(data);
        auipc(rd, 0);
        emit(load, rd, new Imm(0), rd);
    }

    /** A load or store at any offset. One past 12 bits goes through t0. */
    void access(Op op, XReg data, XReg base, int offset) {
        if (Imm.fits12(offset)) {
            emit(op, data, new Imm(offset), base);
        } else {
            addConstant(XReg.T0, base, offset, XReg.T0);
            emit(op, data, new Imm(0), XReg.T0);
        }
    }

    void loadSlot(XReg rd, Value slot) {
        access(Kinds.isWide(slot) ? Op.LD : Op.LW, rd, XReg.SP, offsetOf(slot));
    }

    void storeSlot(XReg value, Value slot) {
        access(Kinds.isWide(slot) ? Op.SD : Op.SW, value, XReg.SP, offsetOf(slot));
    }

    private int offsetOf(Value slot) {
        return crb.frameMap.offsetForStackSlot(ValueUtil.asStackSlot(slot));
    }

    /** A conditional branch that reaches past any kernel in between. */
    void branch(Op condition, XReg left, XReg right, Label target) {
        int distance = target.isBound() ? target.position() - buffer.position() : Integer.MAX_VALUE;
        if (Field.BRANCH_OFFSET.fits(distance)) {
            emit(condition, left, right, new Imm(distance));
        } else {
            emit(condition.negated(), left, right, new Imm(2 * Insn.BYTES));
            buffer.jmp(target);
        }
    }

    /** Goes to an address in the VM, through t1. JVMCI can't relocate a {@code jal} on riscv64. */
    void jumpTo(long address, XReg link) {
        li(XReg.T1, address);
        jalr(link, XReg.T1, 0);
    }

    /**
     * Calls the Java method whose {@code Method*} is in its register. JVMCI can't record a call
     * site on riscv64, so the return address gets a plain safepoint.
     */
    void callJava(GraalHotSpotVMConfig config, LIRFrameState state) {
        ld(XReg.T1, Registers.METHOD, config.methodCompiledEntryOffset);
        jalr(XReg.RA, XReg.T1, 0);
        recordReturnAddress(state);
    }

    void recordReturnAddress(LIRFrameState state) {
        crb.recordInfopoint(buffer.position(), state, InfopointReason.SAFEPOINT);
        buffer.ensureUniquePC();
    }
}
