package org.riscv.intrinsics.tools.lab.harness;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.asm.XReg.A0;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.junit.Test;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VType;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** What the instruction table says that each instruction reads and writes, against QEMU. */
public class OperandRolesTest {
    /** What these do can't be seen in the state of one thread. */
    private static final Set<Op> BARRIERS =
            EnumSet.of(
                    Op.FENCE, Op.FENCE_I, Op.ECALL, Op.EBREAK, Op.LR_W, Op.LR_D, Op.SC_W, Op.SC_D);

    private static final VType TYPE = VType.of(Sew.E32, Lmul.M2);

    @Test
    public void everyInstructionReadsAndWritesWhatItDeclaresAndNoMore() throws IOException {
        List<RolesTrial> trials =
                Stream.of(Op.values())
                        .filter(op -> !BARRIERS.contains(op))
                        .flatMap(op -> trials(op, op).stream())
                        .toList();
        RolesTrial.run(trials);
        assertEquals("", String.join("\n", errors(trials)));
    }

    @Test
    public void theRolesOfAnotherInstructionAreCaught() throws IOException {
        assertCaught(Op.VAESKF2_VI, Op.VAESKF1_VI, "reads more");
        assertCaught(Op.VSLIDEUP_VX, Op.VSLIDE1UP_VX, "reads more");
        assertCaught(Op.VSLIDEDOWN_VI, Op.VSRL_VI, "reads more");
        assertCaught(Op.VNSRL_WV, Op.VSRL_VV, "reads more");
        assertCaught(Op.VWADD_VV, Op.VADD_VV, "writes more");
        assertCaught(Op.VSADDU_VV, Op.VADD_VV, "writes more");
        assertCaught(Op.VMUL_VV, Op.VMACC_VV, "does not read");
        assertCaught(Op.VZEXT_VF4, Op.VZEXT_VF2, "does not read");
        assertCaught(Op.VLE32_V, Op.VLSEG2E32_V, "does not write");
    }

    @Test
    public void noAccessMayPassABarrier() {
        for (Op op : BARRIERS) {
            Insn insn = new Seeds(op, false, TYPE, new SplittableRandom(0)).insn();
            assertTrue(op.mnemonic(), insn.reads(TYPE).contains(Implicit.MEMORY));
            assertTrue(op.mnemonic(), insn.writes(TYPE).contains(Implicit.MEMORY));
        }
    }

    @Test
    public void operandsThatNameVlOrVtype() {
        assertEquals(List.of(Implicit.VL), Insn.of(Op.VSETVLI, ZERO, ZERO, TYPE).reads(TYPE));
        assertEquals(List.of(), Insn.of(Op.VSETVLI, A0, ZERO, TYPE).reads(TYPE));
        assertEquals(List.of(Implicit.VL), csrr(Assembler.CSR_VL).reads(TYPE));
        assertEquals(List.of(Implicit.VTYPE), csrr(Assembler.CSR_VTYPE).reads(TYPE));
        assertEquals(List.of(new Use.Scalar(Field.RD, A0)), csrr(Assembler.CSR_VLENB).writes(TYPE));
    }

    private static Insn csrr(int csr) {
        return Insn.of(Op.CSRRS, A0, new Imm(csr), ZERO);
    }

    private static void assertCaught(Op op, Op declared, String error) throws IOException {
        List<RolesTrial> trials = trials(op, declared);
        RolesTrial.run(trials);
        assertTrue(op + ": " + errors(trials), errors(trials).toString().contains(error));
    }

    private static List<String> errors(List<RolesTrial> trials) {
        return trials.stream().flatMap(trial -> trial.errors().stream()).toList();
    }

    /** A vector instruction is tried with each policy, and at two element widths. */
    private static List<RolesTrial> trials(Op op, Op declared) {
        VType type = legal(op, Sew.E32);
        List<RolesTrial> trials = new ArrayList<>();
        trials.add(new RolesTrial(op, declared, false, type));
        if (op.mnemonic().startsWith("v")) {
            trials.add(new RolesTrial(op, declared, false, legal(op, Sew.E16).keepingTail()));
        }
        if (op.format().isMaskable()) {
            trials.add(new RolesTrial(op, declared, true, type));
            trials.add(new RolesTrial(op, declared, true, type.keepingMaskedOff()));
        }
        return trials;
    }

    private static VType legal(Op op, Sew preferred) {
        for (Sew sew : List.of(preferred, Sew.E32, Sew.E64)) {
            for (Lmul lmul : List.of(Lmul.M2, Lmul.M1)) {
                VType type = VType.of(sew, lmul);
                Assembler asm = new Assembler(SingleStep.CPU);
                asm.vsetvli(ZERO, A0, type);
                try {
                    asm.append(new Seeds(op, false, type, new SplittableRandom(0)).insn());
                    return type;
                } catch (AssemblyException refused) {
                    continue;
                }
            }
        }
        throw new AssertionError("the assembler takes " + op + " at no vtype");
    }
}
