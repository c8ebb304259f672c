package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.AbstractAddress;
import jdk.graal.compiler.asm.Assembler;
import jdk.graal.compiler.asm.Label;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.TargetDescription;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.EnumSet;

/** Graal's view of the code being emitted: bytes, and labels whose jumps are patched when bound. */
final class CodeBuffer extends Assembler<Extension> {
    private static final AbstractAddress IN_DATA_SECTION = new AbstractAddress() {};

    CodeBuffer(TargetDescription target) {
        super(target, EnumSet.noneOf(Extension.class));
    }

    void emit(Insn insn) {
        emitInt(insn.encode());
    }

    @Override
    public void jmp(Label label) {
        if (!label.isBound()) {
            label.addPatchAt(position(), this);
        }
        emit(jump(label.isBound() ? label.position() - position() : 0));
    }

    @Override
    protected void patchJumpTarget(int branch, int target) {
        emitInt(jump(target - branch).encode(), branch);
    }

    private static Insn jump(int distance) {
        return Insn.of(Op.JAL, XReg.ZERO, new Imm(distance));
    }

    /** Does nothing: the loops that matter are inside kernels. */
    @Override
    public void align(int modulus) {}

    /** Emits zeros, which are an illegal instruction on every RISC-V CPU. */
    @Override
    public void halt() {
        emitInt(0);
    }

    @Override
    public void ensureUniquePC() {
        emit(Insn.of(Op.ADDI, XReg.ZERO, XReg.ZERO, new Imm(0)));
    }

    @Override
    public AbstractAddress getPlaceholder(int instructionStartPosition) {
        return IN_DATA_SECTION;
    }

    @Override
    public AbstractAddress makeAddress(int transferSize, Register base, int displacement) {
        throw new Unsupported("addresses outside its own ops");
    }
}
