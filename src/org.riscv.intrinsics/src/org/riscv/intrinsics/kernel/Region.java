package org.riscv.intrinsics.kernel;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Straight-line code that is written in its natural order. When the region is closed, the scheduler
 * gives its virtual registers real ones, and orders it for the CPU's core. A region that is opened
 * inside another is a part of that.
 */
public final class Region implements AutoCloseable {
    private final KernelAssembler asm;
    private final @Nullable Region outer;
    private final @Nullable VType type;
    private final List<Item> written = new ArrayList<>();
    private final Set<Reg> virtual = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Loop loop;
    private final Set<ScheduledCode.Manner> manner = new HashSet<>();

    private record Loop(String name, XReg turnsLeft, int overlap) {}

    Region(KernelAssembler asm, @Nullable Region outer, @Nullable VType type) {
        this.asm = asm;
        this.outer = outer;
        this.type = type;
    }

    /** A virtual integer register. It needs no freeing, and can't be renamed. */
    public XReg x(String name) {
        return noted(XReg.GP.as(name));
    }

    /** A virtual vector register, or group of the LMUL that the region starts with. */
    public VReg v(String name) {
        return noted(new VReg(0, name));
    }

    /** See {@link ScheduledCode.Manner#SPACED}. */
    public Region spaced() {
        outermost().manner.add(ScheduledCode.Manner.SPACED);
        return this;
    }

    /** See {@link ScheduledCode.Manner#RUNS}. */
    public Region inRuns(boolean keepsRuns) {
        if (keepsRuns) {
            outermost().manner.add(ScheduledCode.Manner.RUNS);
        }
        return this;
    }

    private <R extends Reg> R noted(R register) {
        outermost().virtual.add(register);
        return register;
    }

    Region outermost() {
        return outer == null ? this : outer;
    }

    boolean isVirtual(Operand operand) {
        return virtual.contains(operand);
    }

    void add(Item item) {
        if (type == null && item instanceof Insn insn && Implicit.VTYPE.isReadBy(insn)) {
            throw new AssemblyException(
                    "a region with " + insn.op().mnemonic() + " must be given its vtype");
        }
        written.add(item);
    }

    void repeat(String name, int turns, int overlap) {
        if (outer != null || turns < 2) {
            throw new AssemblyException("a loop needs two turns or more, and can't be in a region");
        }
        XReg turnsLeft = asm.pool().x("turnsLeft");
        asm.li(turnsLeft, overlap == 0 ? turns : turns - 1);
        loop = new Loop(name, turnsLeft, overlap);
    }

    @Override
    public void close() {
        if (outer != null) {
            return;
        }
        VType start = type == null ? VType.of(Sew.E8, Lmul.M1) : type;
        List<Reg> free = virtual.isEmpty() ? List.of() : asm.pool().spare(start.lmul());
        ScheduledCode schedule =
                ScheduledCode.of(
                        asm.core(),
                        start,
                        written,
                        virtual,
                        free,
                        loop == null ? 0 : loop.overlap(),
                        manner);
        asm.end(schedule);
        if (loop == null) {
            append(schedule.body());
            return;
        }
        append(schedule.prologue());
        Label turn = asm.here(loop.name());
        asm.addi(loop.turnsLeft(), loop.turnsLeft(), -1);
        append(schedule.body());
        asm.bnez(loop.turnsLeft(), turn);
        asm.pool().free(loop.turnsLeft());
        append(loop.overlap() == 0 ? List.of() : schedule.epilogue());
    }

    private void append(List<Item> items) {
        for (Item item : items) {
            asm.append(item);
        }
    }
}
