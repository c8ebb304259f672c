package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.lab.TestKernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.List;

public class BuildPlanTest {
    @Test
    public void vectorCodeIsCheckedAtEveryVlenAndAtItsOwnFirst() {
        Kernel kernel = TestKernel.xorAfter(asm -> {}, Extension.V);
        List<BuildPlan.Entry> plan = BuildPlan.of(kernel, List.of(Profile.parse("k1").cpu()));
        assertEquals(
                List.of(256, 128, 512, 1024),
                plan.stream().map(entry -> entry.build().cpu().vlen()).toList());
    }

    @Test
    public void equalCodeIsCheckedOnceOnTheStrictestCpu() {
        Kernel kernel = TestKernel.xorAfter(asm -> {});
        List<BuildPlan.Entry> plan = BuildPlan.of(kernel, BuildPlan.everyCpuFor(kernel).reversed());
        assertEquals(1, plan.size());
        assertFalse(plan.getFirst().build().cpu().fastMisaligned());
    }

    @Test
    public void codeThatDiffersIsCheckedEachWay() {
        Kernel kernel =
                TestKernel.xorAfter(asm -> asm.li(XReg.T0, asm.cpu().fastMisaligned() ? 1 : 0));
        assertEquals(2, BuildPlan.of(kernel, BuildPlan.everyCpuFor(kernel)).size());
    }

    @Test
    public void pickedGhashIsMixedWithThePickedGcmKernels() {
        Cpu cpu = Profile.parse("p670").cpu();
        Kernel ghash = Ghash.ABSORB.pick(cpu, false).orElseThrow();
        assertEquals(
                List.of(Gcm.ENCRYPT, Gcm.DECRYPT),
                BuildPlan.partners(ghash, cpu).stream().map(Kernel::contract).toList());
        assertEquals(List.of(), BuildPlan.partners(Ghash.ABSORB.kernels().getLast(), cpu));
    }
}
