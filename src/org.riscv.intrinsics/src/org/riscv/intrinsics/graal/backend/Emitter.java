package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.code.DataSection;
import jdk.graal.compiler.core.common.type.DataPointerConstant;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.hotspot.HotSpotMetaspaceConstant;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PrimitiveConstant;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;

/** Emits instructions into a method, with the few sequences that several ops need. */
final class Emitter extends PseudoInstructions {
    /** The bits of a fence's sets. */
    static final int READS = 2;

    static final int WRITES = 1;

    /** By how far they shift their first source. */
    static final List<Op> SHIFTED_ADDS = List.of(Op.ADD, Op.SH1ADD, Op.SH2ADD, Op.SH3ADD);

    static final List<Op> UNSIGNED_ADDS =
            List.of(Op.ADD_UW, Op.SH1ADD_UW, Op.SH2ADD_UW, Op.SH3ADD_UW);

    private static final int ACQUIRE_RELEASE = 3 << 25;
    private static final int CZERO_EQZ = 0x0e005033;
    private static final int CZERO_NEZ = 0x0e007033;

    final CompilationResultBuilder crb;
    final CodeBuffer buffer;
    final MethodFrame frame;
    final GraalHotSpotVMConfig config;

    Emitter(CompilationResultBuilder crb) {
        this.crb = crb;
        this.buffer = (CodeBuffer) crb.asm;
        this.frame = (MethodFrame) crb.frameContext;
        this.config = frame.config();
    }

    @Override
    public void emit(Op op, Operand... operands) {
        buffer.emit(Insn.of(op, operands));
    }

    void emit(FloatOp op, boolean isDouble, int rd, int rs1, int rs2) {
        buffer.emitInt(op.encode(isDouble, rd, rs1, rs2));
    }

    /** An atomic instruction with both aq and rl, which nothing before or after it may pass. */
    void ordered(Op op, Operand... operands) {
        buffer.emitInt(Insn.of(op, operands).encode() | ACQUIRE_RELEASE);
    }

    /** Zicond's {@code czero.eqz} or {@code czero.nez}, which no kernel uses. */
    void zeroIf(boolean isZero, XReg rd, XReg value, XReg condition) {
        int fields = Insn.of(Op.ADD, rd, value, condition).encode();
        buffer.emitInt(fields | (isZero ? CZERO_EQZ : CZERO_NEZ));
    }

    boolean has(Extension extension) {
        return frame.platform().cpu().has(extension);
    }

    int position() {
        return buffer.position();
    }

    void branch(Op condition, XReg left, XReg right, Label target) {
        buffer.branch(condition, left, right, target);
    }

    /** Passes over the next instruction if the condition holds. */
    void skipIf(Op condition, XReg left, XReg right) {
        emit(condition, left, right, new Imm(2 * Insn.BYTES));
    }

    /** {@code rd = base + (index << shift)}, where rd is not the base. */
    void scaledAdd(XReg rd, XReg index, int shift, XReg base) {
        if (shift == 0) {
            add(rd, index, base);
        } else if (shift <= 3 && has(Extension.ZBA)) {
            emit(SHIFTED_ADDS.get(shift), rd, index, base);
        } else {
            slli(rd, index, shift);
            add(rd, rd, base);
        }
    }

    /** The same for the low 32 bits of the index, taken as unsigned. */
    void unsignedScaledAdd(XReg rd, XReg index, int shift, XReg base) {
        if (shift <= 3 && has(Extension.ZBA)) {
            emit(UNSIGNED_ADDS.get(shift), rd, index, base);
            return;
        }
        slli(rd, index, Integer.SIZE);
        srli(rd, rd, Integer.SIZE - shift);
        if (base.number() != 0) {
            add(rd, rd, base);
        }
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
            loadNumber(rd, bitsOf(primitive));
        } else if (constant instanceof HotSpotMetaspaceConstant narrow && narrow.isCompressed()) {
            crb.recordInlineDataInCode(constant);
            lui(rd, 0);
            addiw(rd, rd, 0);
        } else if (constant instanceof DataPointerConstant) {
            crb.recordDataSectionReference(crb.createDataItem(constant));
            auipc(rd, 0);
            addi(rd, rd, 0);
        } else {
            DataSection.Data data = crb.createDataItem(constant);
            loadData(data.getSize() == Long.BYTES ? Op.LD : Op.LWU, rd, data);
        }
    }

    static long bitsOf(PrimitiveConstant constant) {
        return switch (constant.getJavaKind()) {
            case Boolean -> constant.asBoolean() ? 1 : 0;
            case Float -> Float.floatToRawIntBits(constant.asFloat());
            case Double -> Double.doubleToRawLongBits(constant.asDouble());
            default -> constant.asLong();
        };
    }

    /** In at most three instructions. */
    void loadNumber(XReg rd, long value) {
        long significant = value >> Long.numberOfTrailingZeros(value);
        if (value == (int) value) {
            li(rd, value);
        } else if (significant == (int) significant) {
            li(rd, significant);
            slli(rd, rd, Long.numberOfTrailingZeros(value));
        } else {
            loadData(Op.LD, rd, crb.createDataItem(JavaConstant.forLong(value)));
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
        access(op, Registers.jvmci(data), base, offset);
    }

    /** The same for a register of either file. */
    void access(Op op, Register data, XReg base, int offset) {
        XReg address = base;
        int low = offset;
        if (!Imm.fits12(offset)) {
            low = offset << 20 >> 20;
            addConstant(XReg.T0, base, (long) offset - low, XReg.T0);
            address = XReg.T0;
        }
        if (Registers.isFloat(data)) {
            buffer.emitInt(FloatOp.access(op, data.encoding, low, address));
        } else {
            emit(op, XReg.of(data.encoding), new Imm(low), address);
        }
    }

    int offsetOf(Value slot) {
        return crb.frameMap.offsetForStackSlot(ValueUtil.asStackSlot(slot));
    }

    /** Goes to an address in the VM, through t1. JVMCI can't relocate a {@code jal} on riscv64. */
    void jumpTo(long address, XReg link) {
        loadNumber(XReg.T1, address);
        jalr(link, XReg.T1, 0);
    }

    /** Records what the VM must know of this frame while a call into it is under way. */
    void recordReturnAddress(LIRFrameState state) {
        crb.recordInfopoint(position(), state, InfopointReason.SAFEPOINT);
        crb.recordExceptionHandlers(position(), state);
        buffer.ensureUniquePC();
    }

    /** Has the interpreter go on from this state. */
    void deoptimize(Value actionAndReason, Value speculation, LIRFrameState state) {
        requestDeoptimization(actionAndReason, speculation);
        jumpTo(config.deoptBlobUncommonTrap, XReg.RA);
        recordReturnAddress(state);
    }

    void requestDeoptimization(Value actionAndReason, Value speculation) {
        access(
                Op.SW,
                use(actionAndReason, XReg.T1),
                Registers.THREAD,
                config.pendingDeoptimizationOffset);
        access(
                Op.SD,
                use(speculation, XReg.T1),
                Registers.THREAD,
                config.pendingFailedSpeculationOffset);
    }

    /** Has the interpreter take the frame at sp, whose call with this return address has thrown. */
    void deoptimizeThrowing(XReg exception, XReg pc) {
        access(Op.SD, exception, Registers.THREAD, config.threadExceptionOopOffset);
        access(Op.SD, pc, Registers.THREAD, config.threadExceptionPcOffset);
        jumpTo(config.deoptBlobUnpackWithExceptionInTLS, XReg.ZERO);
    }

    /** The address of an earlier place in this method. */
    void addressOf(XReg rd, int place) {
        int distance = place - position();
        int low = distance << 20 >> 20;
        auipc(rd, (distance - low) >>> 12);
        addi(rd, rd, low);
    }

    /** An object's class as its header has it, which may be compressed. */
    void loadRawClass(XReg rd, XReg object) {
        if (config.useCompactObjectHeaders) {
            ld(rd, object, config.markOffset);
            srli(rd, rd, config.markWordKlassShift);
        } else {
            access(
                    config.useCompressedClassPointers ? Op.LWU : Op.LD,
                    rd,
                    object,
                    config.hubOffset);
        }
    }
}
