package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.tools.model.Trace;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A trace, with each instruction decoded and cut into the steps of one core. */
final class Program {
    /** An instruction under one vtype. */
    record Planned(Work work, int late, List<Step> steps) {}

    private final Trace trace;
    private final Planned[] planned;

    Program(Core core, Trace trace) {
        this.trace = trace;
        planned = new Planned[trace.size()];
        Map<Long, Planned> known = new HashMap<>();
        int vtype = VType.of(Sew.E8, Lmul.M1).encoding();
        for (int at = 0; at < planned.length; at++) {
            long key = (long) trace.instruction(at) << Byte.SIZE | vtype;
            planned[at] = known.computeIfAbsent(key, both -> plan(core, both));
            vtype = trace.isVset(at) ? trace.vtype(at) : vtype;
        }
    }

    private static Planned plan(Core core, long wordAndVtype) {
        Work work = Decoder.decode((int) (wordAndVtype >> Byte.SIZE), (int) wordAndVtype & 0xff);
        return new Planned(work, core.rule(work.kind()).late(), Step.of(work, core));
    }

    int size() {
        return planned.length;
    }

    Planned get(int at) {
        return planned[at];
    }

    long pc(int at) {
        return trace.pc(at);
    }

    /** The address after the instruction. */
    long end(int at) {
        return pc(at) + ((trace.instruction(at) & 3) == 3 ? Insn.BYTES : Insn.BYTES / 2);
    }

    /** Whether what runs next is not what follows it. */
    boolean isTaken(int at) {
        return at + 1 < size() && pc(at + 1) != end(at);
    }

    /** The low half of the address of a step's bytes. */
    int address(int at, Work.Access access, Step step) {
        return trace.base(at) + access.offset() + step.offset();
    }
}
