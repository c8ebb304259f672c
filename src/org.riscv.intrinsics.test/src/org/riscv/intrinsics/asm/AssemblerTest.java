package org.riscv.intrinsics.asm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the assembler refuses, its register pool, and its listings. */
public class AssemblerTest {
    private final Assembler asm = new Assembler(Cpu.parse("rv64gcv_zvkned"), true);
    private final RegisterPool pool = asm.pool();

    private static VReg v(int number) {
        return VReg.of(number);
    }

    private static void assertRefused(String why, Runnable emission) {
        String message = assertThrows(AssemblyException.class, emission::run).getMessage();
        assertTrue(message, message.contains(why));
    }

    private void select(Sew sew, Lmul lmul) {
        asm.vsetvli(XReg.T0, XReg.ZERO, VType.of(sew, lmul));
    }

    @Test
    public void anInstructionThatTheCpuLacks() {
        assertRefused(
                "clmul needs zbc, which rv64gcv_zvkned_zvl128b lacks",
                () -> asm.clmul(XReg.A0, XReg.A0, XReg.A1));
    }

    @Test
    public void aSizeThatAnInstructionLacks() {
        assertRefused("from 4 to 8, not 2", () -> asm.lr(2, XReg.A0, XReg.A1));
        assertRefused("from 2 to 8, not 16", () -> asm.vzext(16, v(4), v(8)));
        assertRefused("from 1 to 8, not 3", () -> asm.storeLow(3, XReg.A0, XReg.A1, 0));
    }

    @Test
    public void groupsThatBreakLmulsRules() {
        select(Sew.E16, Lmul.M4);
        assertRefused("a group of 4 registers can't start at v2", () -> asm.vadd(v(4), v(2), 1));
        assertRefused(
                "a group of 8 registers can't start at v4", () -> asm.vwaddu(v(4), v(16), v(20)));
        assertRefused("from 1/8 to 8 registers", () -> asm.vle64(v(0), XReg.A0));
        assertRefused("from 1/8 to 8 registers", () -> asm.vlseg(4, Sew.E16, v(0), XReg.A0));
        assertRefused("no elements of 4 bits", () -> asm.vzext(4, v(4), v(8)));
        assertRefused("it needs e32", () -> asm.vaesemVv(v(4), v(8)));
        asm.vredsum(v(1), v(4), v(3));
        asm.vle8(v(2), XReg.A0);
        select(Sew.E64, Lmul.M1);
        assertRefused("no elements of 128 bits", () -> asm.emit(Op.VWREDSUM_VS, v(1), v(2), v(3)));
    }

    @Test
    public void overlapsThatTheSpecificationReserves() {
        select(Sew.E16, Lmul.M2);
        assertRefused("overlaps v4", () -> asm.vwaddu(v(4), v(4), v(8)));
        assertRefused("overlaps v4", () -> asm.vnsrl(v(6), v(4), 1));
        assertRefused("overlaps v4", () -> asm.vrgather(v(4), v(4), v(8)));
        assertRefused("overlaps the mask", () -> asm.masked().vadd(v(0), v(4), 1));
        asm.vwaddu(v(4), v(6), v(8));
        asm.vnsrl(v(4), v(4), 1);
        asm.masked().vmseq(v(0), v(4), 1);
        asm.masked().vredsum(v(0), v(0), v(1));
    }

    @Test
    public void vtypeIsFollowedAlongBranchesAndUnknownWherePathsDisagree() {
        Label wide = asm.label("wide");
        Label either = asm.label("either");
        select(Sew.E8, Lmul.M8);
        asm.beqz(XReg.A0, wide);
        select(Sew.E8, Lmul.M1);
        asm.j(either);
        asm.bind(wide);
        assertRefused("can't start at v1", () -> asm.vmv(v(1), 0));
        asm.bind(either);
        asm.vmv(v(1), 0);
    }

    @Test
    public void thePoolHas26RegistersAndNoneThatHotSpotReserves() {
        Set<String> names =
                Stream.of(pool.xs("r", 26)).map(XReg::abiName).collect(Collectors.toSet());
        assertEquals(26, names.size());
        assertTrue(Collections.disjoint(names, Set.of("zero", "sp", "gp", "tp", "s0", "s7")));
        assertRefused(
                "no integer register is free for more; in use: r15, r0", () -> pool.x("more"));
    }

    @Test
    public void aScopeFreesItsRegistersAndTheyCanNotBeUsedAfterwards() {
        XReg kept = pool.x("kept");
        XReg inner;
        VReg group;
        try (RegisterPool.Scope scope = pool.scope()) {
            inner = pool.x("inner");
            group = pool.v("group", Lmul.M8);
        }
        asm.mv(kept, kept);
        assertRefused("inner (t1) is used after it was freed", () -> asm.mv(kept, inner));
        assertRefused("group_1 (v25) is used after it was freed", () -> asm.vmv(group.part(1), 0));
    }

    @Test
    public void vectorGroupsAreAlignedAndLeaveV0ToTheLast() {
        assertEquals(31, pool.v("single").number());
        assertEquals(
                List.of(20, 24), Stream.of(pool.vs("pair", 2, Lmul.M4)).map(VReg::number).toList());
        assertEquals(0, pool.mask("mask").number());
        assertEquals(8, pool.v("big", Lmul.M8).number());
        assertRefused(
                "no run of 8 vector registers is free for bigger", () -> pool.v("bigger", Lmul.M8));
    }

    @Test
    public void aListingShowsLabelsCommentsNamesAndTables() {
        XReg sum = pool.x("sum");
        asm.la(sum, Table.ofLongs("weights", 1, 2));
        asm.comment("Count down.");
        Label loop = asm.here("loop");
        asm.addi(sum, sum, -1);
        asm.bnez(XReg.A0, loop);
        assertEquals(
                """
                    lla t0, weights                         # sum, weights
                    # Count down.
                loop:
                    addi t0, t0, -1                         # sum, sum, -1
                    bne a0, zero, loop
                # table weights: 16 bytes
                """,
                Listing.of(asm.code()));
        assertEquals(List.of(XReg.T0), asm.code().written());
        assertEquals(
                "AssemblerTest.java",
                ((Insn) asm.code().items().getLast()).origin().line().getFileName());
    }
}
