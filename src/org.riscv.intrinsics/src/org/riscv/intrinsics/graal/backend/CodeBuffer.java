package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.AbstractAddress;
import jdk.graal.compiler.asm.Assembler;
import jdk.graal.compiler.asm.Label;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.TargetDescription;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Graal's view of the code being emitted: bytes, and labels whose jumps are patched when bound. A
 * forward branch is first taken to reach its label. If one does not, the method is emitted again.
 */
final class CodeBuffer extends Assembler<Extension> {
    private static final AbstractAddress IN_DATA_SECTION = new AbstractAddress() {};

    /**
     * A branch that goes further is made long too, or the others' growth would need more passes.
     */
    private static final int NEARLY_TOO_FAR = 3600;

    /** By their order, the branches that go over a jump. */
    private final BitSet far = new BitSet();

    private final Map<Integer, Forward> forwards = new HashMap<>();
    private final Deque<Runnable> later = new ArrayDeque<>();
    private int branches;
    private boolean overflowed;

    private record Forward(int order, Op condition, XReg left, XReg right) {}

    CodeBuffer(TargetDescription target) {
        super(target, EnumSet.noneOf(Extension.class));
    }

    void emit(Insn insn) {
        emitInt(insn.encode());
    }

    void branch(Op condition, XReg left, XReg right, Label target) {
        int order = branches++;
        int distance = target.isBound() ? target.position() - position() : 0;
        if (far.get(order) || !Field.BRANCH_OFFSET.fits(distance)) {
            emit(Insn.of(condition.negated(), left, right, new Imm(2 * Insn.BYTES)));
            jmp(target);
            return;
        }
        if (!target.isBound()) {
            forwards.put(position(), new Forward(order, condition, left, right));
            target.addPatchAt(position(), this);
        }
        emit(Insn.of(condition, left, right, new Imm(distance)));
    }

    @Override
    public void jmp(Label label) {
        if (!label.isBound()) {
            label.addPatchAt(position(), this);
        }
        emit(jump(label.isBound() ? label.position() - position() : 0));
    }

    @Override
    protected void patchJumpTarget(int from, int target) {
        Forward branch = forwards.get(from);
        int distance = target - from;
        if (branch == null) {
            emitInt(jump(distance).encode(), from);
            return;
        }
        far.set(branch.order(), distance > NEARLY_TOO_FAR);
        if (Field.BRANCH_OFFSET.fits(distance)) {
            emitInt(
                    Insn.of(branch.condition(), branch.left(), branch.right(), new Imm(distance))
                            .encode(),
                    from);
        } else {
            overflowed = true;
        }
    }

    private static Insn jump(int distance) {
        if (!Field.JUMP_OFFSET.fits(distance)) {
            throw new Unsupported("a method of more than 1 MiB");
        }
        return Insn.of(Op.JAL, XReg.ZERO, new Imm(distance));
    }

    /** Puts rarely run code after the method's body, and gives its label. */
    Label outOfLine(Runnable code) {
        Label start = new Label();
        later.add(
                () -> {
                    bind(start);
                    code.run();
                });
        return start;
    }

    void emitOutOfLine() {
        while (!later.isEmpty()) {
            later.remove().run();
        }
    }

    boolean mustBeEmittedAgain() {
        return overflowed;
    }

    @Override
    public void reset() {
        super.reset();
        forwards.clear();
        branches = 0;
        overflowed = false;
    }

    /** Does nothing: on these cores padding costs more than it gains. */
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
