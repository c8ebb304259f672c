package org.riscv.intrinsics.tools.model.core;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.Trace;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;

/** The descriptions against their sources' microbenchmarks, and each mechanism by itself. */
public class SimulatorTest {
    private static final int REPEATS = 400;

    @Test
    public void theC908HasItsMeasuredLatenciesAndThroughputs() {
        assertCycles(2, "C908", "addi a0, a0, 1; addi a0, a0, 1");
        assertCycles(1, "C908", "addi a0, a0, 1; addi a1, a1, 1");
        assertCycles(3, "C908", "mulw a0, a0, a0");
        String uses = "; addi a1, a1, 1; addi a2, a2, 1".repeat(4);
        assertCycles(6, "C908", "lw a1, 0(a0); lw a2, 8(a0)" + uses);
        assertCycles(7, "C908", "lh a1, 0(a0); lh a2, 8(a0)" + uses);
    }

    @Test
    public void onlyOneOfTheX60sVectorPipesHasLogic() {
        String four = "OP v0, v16, v24; OP v4, v16, v24; OP v8, v16, v24; OP v12, v16, v24";
        assertEquals(4, cycles("X60", Lmul.M1, four.replace("OP", "vadd.vv")), 0.1);
        assertEquals(8, cycles("X60", Lmul.M1, four.replace("OP", "vxor.vv")), 0.1);
        assertEquals(16, cycles("X60", Lmul.M4, four.replace("OP", "vadd.vv")), 0.1);
        assertEquals(4, cycles("X60", Lmul.MF2, four.replace("OP", "vxor.vv")), 0.1);
        assertEquals(256, cycles("X60", Lmul.M4, four.replace("OP", "vrgather.vv")), 0.5);
        assertEquals(4, cycles("X100", Lmul.M1, four.replace("OP", "vxor.vv")), 0.1);
    }

    @Test
    public void aGroupIsWorkedOnARegisterAtATime() {
        assertEquals(4, cycles("X60", Lmul.M2, "vadd.vv v8, v8, v16"), 0.1);
        assertEquals(8, cycles("X60", Lmul.M8, "vadd.vv v8, v8, v16"), 0.1);
    }

    @Test
    public void theX60WaitsForTheOldValueOfADestination() {
        assertCycles(4, "X60", "vmv1r.v v1, v2");
        assertCycles(1, "X100", "vmv1r.v v1, v2");
    }

    @Test
    public void stridedAccessGoesByElements() {
        assertEquals(
                16,
                cycles("X60", Lmul.M2, "vlse32.v v8, (a0), a1; vlse32.v v16, (a0), a1") / 2,
                0.2);
    }

    @Test
    public void theU74HidesALoadFromArithmeticButNotFromAnAddress() {
        assertCycles(
                1.5,
                "U74",
                "ld a1, 0(a0); add a2, a2, a1; addi a3, a3, 1; ld a4, 0(a0); addi a5, a5, 1; add"
                        + " a6, a6, a4",
                2);
        assertCycles(4, "U74", "ld a1, 0(a0); add a0, a0, a1");
        assertCycles(2, "U74", "rori a0, a0, 1; rori a1, a1, 1");
    }

    @Test
    public void outOfOrderAChainIsPassedAsFarAsTheWindowReaches() {
        String others = "; addi a3, a4, 1";
        assertCycles(35, "P550", "div a0, a0, a1" + others.repeat(30));
        assertTrue(cycles("P550", Lmul.M1, "div a0, a0, a1" + others.repeat(150)) > 51);
    }

    @Test
    public void aLoadWaitsForTheStoreOfItsBytes() {
        assertCycles(4, "X60", "ld a1, 0(a0); addi a1, a1, 1; sd a1, 0(a0)");
        assertCycles(2, "P550", "ld a1, 0(a0); addi a1, a1, 1; sd a1, 8(a0); sd a1, 16(a0)");
        assertCycles(6, "P550", "ld a1, 0(a0); addi a1, a1, 1; sd a1, 0(a0)");
    }

    @Test
    public void aMisalignedAccessTrapsOnTheU74() {
        assertCycles(1, "U74", "ld a1, 8(a0)");
        assertCycles(500, "U74", "ld a1, 4(a0)");
    }

    @Test
    public void onlyABranchWithNoPatternIsMispredicted() {
        Random random = new Random(1);
        double regular = branching(turn -> turn % 3 == 0);
        assertEquals(9 / 2.0, branching(unused -> random.nextBoolean()) - regular, 1.5);
    }

    @Test
    public void theBoundsAreTheBusiestUnitAndTheLongestChain() {
        Breakdown breakdown =
                SimulatedCore.named("X60")
                        .explain(trace(Lmul.M1, "mul a0, a0, a1; addi a2, a2, 1; xor a0, a0, a3"));
        assertEquals(3 * REPEATS, breakdown.busy().get("multiplier"), 0);
        assertEquals(6 * REPEATS, breakdown.pathCycles());
        assertArrayEquals(new int[] {5, 0, 1}, Arrays.copyOfRange(breakdown.path(), 4, 7));
    }

    @Test
    public void everyProfilesCoreHasItsVlen() {
        for (Profile profile : Profile.all()) {
            Core core = SimulatedCore.named(profile.model().orElseThrow().name()).core();
            assertEquals(profile.cpu().vlen(), core.get(Dimension.VLEN));
        }
    }

    /** The cycles of a turn of a loop in which a branch may skip two instructions. */
    private static double branching(IntPredicate skips) {
        List<Integer> words =
                Assembled.of(List.of("beqz a0, 12", "addi a1, a1, 1", "addi a2, a2, 1", "j -12"));
        Trace.Builder trace = new Trace.Builder();
        int turns = 20 * REPEATS;
        for (int turn = 0; turn < turns; turn++) {
            (skips.test(turn) ? List.of(0, 3) : List.of(0, 1, 2, 3))
                    .forEach(i -> trace.add(4L * i, words.get(i)));
        }
        return (double) SimulatedCore.named("X60").cycles(trace.build()) / turns;
    }

    private static void assertCycles(double expected, String core, String body) {
        assertCycles(expected, core, body, 1);
    }

    private static void assertCycles(double expected, String core, String body, int per) {
        assertEquals(body, expected, cycles(core, Lmul.M1, body) / per, 0.03 * expected);
    }

    private static double cycles(String core, Lmul lmul, String body) {
        return (double) SimulatedCore.named(core).cycles(trace(lmul, body)) / REPEATS;
    }

    private static Trace trace(Lmul lmul, String body) {
        List<Integer> words = Assembled.of(List.of(body.split("; ")));
        Trace.Builder trace = new Trace.Builder();
        if (body.startsWith("v")) {
            trace.configure(trace.add(0, Op.VSETVLI.bits()), 1, VType.of(Sew.E32, lmul).encoding());
        } else {
            trace.add(0, Op.ADDI.bits());
        }
        for (int i = 0; i < REPEATS * words.size(); i++) {
            trace.add(4L + 4L * i, words.get(i % words.size()));
        }
        return trace.build();
    }
}
