package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.schedule.ScheduledCode;
import org.riscv.intrinsics.tools.lab.TestKernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The scheduler, and the check that holds its work to the code as it was written. */
public class ScheduleTest {
    private static final XReg BASE = XReg.of(28);
    private static final XReg OTHER = XReg.of(29);

    @Test
    public void independentChainsTakeTurns() {
        ScheduledCode code =
                schedule(
                        "k1",
                        0,
                        (asm, unused) -> {
                            for (XReg chain : List.of(BASE, OTHER)) {
                                asm.mul(chain, chain, chain);
                                asm.addi(chain, chain, 1);
                            }
                        });
        assertEquals(List.of(Op.MUL, Op.MUL, Op.ADDI, Op.ADDI), ops(code.body()));
    }

    @Test
    public void aLoadPassesOnlyAStoreThatIsKnownToBeElsewhere() {
        assertEquals(
                List.of(true, false, false),
                Stream.of(
                                loadAfterStore(BASE, 8),
                                loadAfterStore(BASE, 4),
                                loadAfterStore(XReg.A1, 8))
                        .map(code -> ops(code.body()))
                        .map(ops -> ops.indexOf(Op.LD) < ops.indexOf(Op.SD))
                        .toList());
    }

    @Test
    public void theCheckCatchesAnOrderThatChangesARegisterOrMemory() {
        ScheduledCode right = loadAfterStore(XReg.A1, 0);
        assertEquals(Optional.empty(), ScheduleCheck.firstDifference(List.of(right)));
        for (int i = 1; i < right.body().size(); i++) {
            List<Item> body = new ArrayList<>(right.body());
            Collections.swap(body, i - 1, i);
            ScheduledCode wrong =
                    new ScheduledCode(
                            right.type(),
                            right.written(),
                            right.virtual(),
                            right.spare(),
                            right.allocated(),
                            List.of(),
                            body,
                            body);
            assertNotEquals(Optional.empty(), ScheduleCheck.firstDifference(List.of(wrong)));
        }
    }

    @Test
    public void randomCodeKeepsItsMeaningOnEveryCore() {
        for (int seed = 0; seed < 120; seed++) {
            Random random = new Random(seed);
            String cpu = List.of("k230", "k1", "k3", "p670").get(seed % 4);
            ScheduledCode code =
                    schedule(
                            cpu,
                            random.nextInt(3) * 9,
                            (asm, region) -> emitRandom(asm, region, random));
            assertEquals(
                    "seed " + seed, Optional.empty(), ScheduleCheck.firstDifference(List.of(code)));
            assertNotEquals(ops(code.written()), ops(code.body()));
        }
    }

    @Test
    public void aPipelinedLoopOverVirtualRegistersGivesTheRightBytes() {
        Verdicts.assertPasses(
                TestKernel.xorFrom(
                        5,
                        asm -> {
                            try (Region turn = asm.loop("first_bytes", 5, 2)) {
                                XReg value = turn.x("value");
                                XReg key = turn.x("key");
                                asm.lbu(value, asm.argument("in"), 0);
                                asm.lbu(key, asm.argument("keyStream"), 0);
                                asm.xor(value, value, key);
                                asm.sb(value, asm.argument("out"), 0);
                                Stream.of("in", "keyStream", "out")
                                        .map(asm::argument)
                                        .forEach(pointer -> asm.addi(pointer, pointer, 1));
                            }
                            asm.addi(asm.argument("length"), asm.argument("length"), -5);
                        }),
                "u74");
    }

    @Test
    public void whatCannotBeScheduledIsRefused() {
        assertRefused("a straight line", (asm, unused) -> asm.here("inside"));
        assertRefused(
                "no register is free for sum",
                (asm, region) -> {
                    List<XReg> sums = Stream.generate(() -> region.x("sum")).limit(32).toList();
                    sums.forEach(sum -> asm.li(sum, 1));
                    sums.forEach(sum -> asm.add(BASE, BASE, sum));
                });
    }

    private static void assertRefused(String cause, BiConsumer<KernelAssembler, Region> body) {
        String message =
                assertThrows(AssemblyException.class, () -> schedule("k1", 0, body)).getMessage();
        assertTrue(message, message.contains(cause));
    }

    private static ScheduledCode loadAfterStore(XReg base, int offset) {
        return schedule(
                "k1",
                0,
                (asm, region) -> {
                    XReg square = region.x("square");
                    asm.mul(square, XReg.A0, XReg.A0);
                    asm.sd(square, BASE, 0);
                    asm.ld(OTHER, base, offset);
                    asm.mul(OTHER, OTHER, OTHER);
                });
    }

    private static void emitRandom(KernelAssembler asm, Region region, Random random) {
        XReg[] x = {BASE, OTHER, XReg.A0, XReg.A1, XReg.A2, XReg.A3};
        VReg[] v = asm.pool().vs("group", 4, Lmul.M2);
        for (int i = 0; i < 60; i++) {
            XReg one = x[random.nextInt(x.length)];
            XReg other = x[random.nextInt(x.length)];
            VReg group = v[random.nextInt(v.length)];
            switch (random.nextInt(8)) {
                case 0 -> asm.ld(one, x[random.nextInt(2)], 4 * random.nextInt(4));
                case 1 -> asm.sw(one, x[random.nextInt(2)], 4 * random.nextInt(4));
                case 2 -> asm.vse32(group, one);
                case 3 -> asm.vadd(group, v[random.nextInt(v.length)], one);
                case 4 -> asm.vmvXs(one, group.part(random.nextInt(2)));
                case 5 -> asm.vsetvli(one, other, VType.of(Sew.E32, Lmul.M2));
                default -> {
                    XReg product = region.x("product");
                    asm.mul(product, one, other);
                    asm.xor(one, one, product);
                }
            }
        }
    }

    private static ScheduledCode schedule(
            String cpu, int overlap, BiConsumer<KernelAssembler, Region> body) {
        Kernel kernel =
                TestKernel.of(
                        ChaCha20.XOR_BYTES,
                        asm -> {
                            asm.pool().take(BASE, "base");
                            asm.pool().take(OTHER, "other");
                            asm.declareRightAtAnyVlen();
                            asm.setVl(4, VType.of(Sew.E32, Lmul.M2));
                            try (Region region = asm.loop("turn", 3, overlap)) {
                                body.accept(asm, region);
                            }
                        },
                        Extension.V);
        return kernel.generate(Profile.parse(cpu).cpu()).schedules().getFirst();
    }

    private static List<Op> ops(List<Item> items) {
        return items.stream()
                .filter(Insn.class::isInstance)
                .map(item -> ((Insn) item).op())
                .toList();
    }
}
