package org.riscv.intrinsics.tools.model.llvm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

public class LlvmMcaTest {
    private static final LlvmMca K1 = new LlvmMca("spacemit-x60");
    private static final Insn INCREMENT = Insn.of(Op.ADDI, XReg.A0, XReg.A0, new Imm(1));
    private static final Insn VECTOR_ADD =
            Insn.of(Op.VADD_VV, VReg.of(8), VReg.of(16), VReg.of(24));
    private static final int C_ADDI_A0_1 = 0x0505;

    @Test
    public void dependentInstructionsTakeOneCycleEachAndIndependentOnesPairUp() {
        Insn other = Insn.of(Op.ADDI, XReg.A1, XReg.A1, new Imm(1));
        assertEquals(2000, K1.cycles(loop(new Trace.Builder(), 1000, INCREMENT, INCREMENT)), 5);
        assertEquals(1000, K1.cycles(loop(new Trace.Builder(), 1000, INCREMENT, other)), 5);
    }

    @Test
    public void aNullCheckDoesNotSlowTheLoadsAfterIt() {
        Insn nullCheck = Insn.of(Op.LD, XReg.ZERO, new Imm(0), XReg.T2);
        Insn load = Insn.of(Op.LD, XReg.T0, new Imm(0), XReg.T2);
        Trace.Builder checked = new Trace.Builder();
        checked.add(0, nullCheck.encode());
        long unchecked = K1.cycles(loop(new Trace.Builder(), 1000, load));
        assertEquals(unchecked, K1.cycles(loop(checked, 1000, load)), 5);
    }

    @Test
    public void compressedInstructionsAndFencesAreModelled() {
        Trace.Builder trace = new Trace.Builder();
        IntStream.range(0, 100).forEach(i -> trace.add(2L * i, C_ADDI_A0_1));
        assertEquals(100, K1.cycles(loop(trace, 1, Insn.of(Op.FENCE, new Imm(3), new Imm(3)))), 5);
    }

    @Test
    public void vtypeFromRegisterHoldsThroughEveryPieceOfLongTrace() {
        int count = 3 * Pieces.LEAST;
        double narrow = (double) K1.cycles(addsAt(Lmul.M1, 100)) / 100;
        Trace wide = addsAt(Lmul.M4, count);
        assertTrue(Pieces.of(wide).size() > 1);
        assertEquals(4 * narrow, (double) K1.cycles(wide) / count, 0.2 * narrow);
    }

    @Test
    public void piecesOfLoopAreWholeIterations() {
        List<Pieces.Piece> pieces =
                Pieces.of(
                        loop(
                                new Trace.Builder(),
                                Pieces.LEAST,
                                Collections.nCopies(7, INCREMENT).toArray(Insn[]::new)));
        assertTrue(pieces.size() > 2);
        assertTrue(pieces.stream().allMatch(piece -> piece.start() % 7 == 0));
        assertEquals(
                7 * Pieces.LEAST,
                pieces.stream().mapToInt(piece -> piece.end() - piece.start()).sum());
    }

    @Test
    public void breakdownBlamesTheSlowInstruction() {
        Trace trace =
                loop(
                        new Trace.Builder(),
                        50,
                        INCREMENT,
                        Insn.of(Op.DIV, XReg.A0, XReg.A0, XReg.A1));
        Breakdown breakdown = K1.explain(trace);
        assertEquals(K1.cycles(trace), breakdown.totalCycles(), 2);
        assertTrue(breakdown.cycles()[51] > 3 * breakdown.cycles()[50]);
        assertTrue(breakdown.busy().toString(), breakdown.busy().containsKey("SMX60_IEUA"));
    }

    @Test
    public void unknownInstructionIsAnErrorAndNotSkipped() {
        Trace.Builder trace = new Trace.Builder();
        trace.add(0, 0x0000000b);
        assertThrows(ToolException.class, () -> K1.cycles(loop(trace, 1, INCREMENT)));
    }

    private static Trace addsAt(Lmul lmul, int count) {
        Trace.Builder trace = new Trace.Builder();
        int vset = trace.add(0, Insn.of(Op.VSETVL, XReg.T0, XReg.A0, XReg.A1).encode());
        trace.configure(vset, 4, VType.of(Sew.E32, lmul).encoding());
        return loop(trace, count, VECTOR_ADD);
    }

    private static Trace loop(Trace.Builder trace, int iterations, Insn... body) {
        for (int i = 0; i < iterations * body.length; i++) {
            trace.add(4096 + 4L * (i % body.length), body[i % body.length].encode());
        }
        return trace.build();
    }
}
