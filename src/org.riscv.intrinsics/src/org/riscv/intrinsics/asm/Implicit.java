package org.riscv.intrinsics.asm;

import org.riscv.intrinsics.asm.Roles.Trait;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The operands that are no registers. */
public enum Implicit implements Use {
    VL,
    VTYPE,
    /** All the other control and status registers, such as vxsat. */
    CSR,
    MEMORY,
    /** Read where a result depends on the instruction's address, and written by what may jump. */
    PC;

    private static final int FIRST_READ_ONLY_CSR = 0xc00;

    /** For each row, what it reads and what it writes. */
    private static final Map<Op, List<List<Implicit>>> OF_ROWS = new ConcurrentHashMap<>();

    /** All that an instruction reads, or writes. Only a few rows depend on their operands. */
    static List<Implicit> of(Insn insn, boolean written) {
        List<List<Implicit>> both = OF_ROWS.get(insn.op());
        if (both == null) {
            both = List.of(new ArrayList<>(), new ArrayList<>());
            for (Implicit implicit : values()) {
                if (implicit.isReadBy(insn)) {
                    both.getFirst().add(implicit);
                }
                if (implicit.isWrittenBy(insn)) {
                    both.getLast().add(implicit);
                }
            }
            if (insn.op().roles != Roles.CSR && insn.op().roles != Roles.CONFIGURE) {
                OF_ROWS.put(insn.op(), both);
            }
        }
        return both.get(written ? 1 : 0);
    }

    public boolean isReadBy(Insn insn) {
        Roles roles = insn.op().roles;
        int csr = csr(insn);
        boolean namesVl = csr == PseudoInstructions.CSR_VL;
        boolean namesVtype = csr == PseudoInstructions.CSR_VTYPE;
        return switch (this) {
            case VL -> namesVl || keepsVl(insn) || (roles.isVector() && !roles.has(Trait.NO_VL));
            case VTYPE -> namesVtype || (roles.isVector() && !roles.has(Trait.NO_VTYPE));
            case CSR -> (csr >= 0 && !namesVl && !namesVtype) || roles.has(Trait.SATURATES);
            case MEMORY -> roles.has(Trait.LOADS);
            case PC -> roles.has(Trait.READS_PC);
        };
    }

    public boolean isWrittenBy(Insn insn) {
        Roles roles = insn.op().roles;
        return switch (this) {
            case VL, VTYPE -> roles == Roles.CONFIGURE;
            case CSR -> isReadBy(insn) && csr(insn) < FIRST_READ_ONLY_CSR;
            case MEMORY -> roles.has(Trait.STORES);
            case PC -> roles.has(Trait.JUMPS);
        };
    }

    private static int csr(Insn insn) {
        return insn.op().roles == Roles.CSR ? ((Imm) insn.operand(Field.CSR)).value() : -1;
    }

    private static boolean keepsVl(Insn insn) {
        return VL.isWrittenBy(insn)
                && insn.written() == null
                && insn.operands().get(1) instanceof XReg length
                && length.number() == 0;
    }
}
