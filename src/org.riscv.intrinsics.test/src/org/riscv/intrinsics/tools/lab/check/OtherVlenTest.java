package org.riscv.intrinsics.tools.lab.check;

import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertPasses;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.tools.lab.TestKernel;

import java.util.List;

/** Code that was made for one VLEN is right at another, and the checker holds it to that. */
public class OtherVlenTest {
    @Test
    public void aKernelThatKnowsOnlyItsOwnVlenIsGivenAFallback() {
        assertPasses(TestKernel.xorAfter(OtherVlenTest::xorWholeRegisters, Extension.V), "k3");
    }

    @Test
    public void aFalseClaimToNeedNoFallbackIsCaughtOnAWiderCoreAndOnANarrower() {
        Kernel kernel =
                TestKernel.xorAfter(
                        asm -> {
                            asm.declareRightAtAnyVlen();
                            xorWholeRegisters(asm);
                        },
                        Extension.V);
        assertCaught(kernel, "k3", FaultKind.OUT_OF_BOUNDS, "on a core whose VLEN is 1024");
        assertCaught(
                kernel, "rv64gcv_zvl1024b", FaultKind.WRONG_RESULT, "on a core whose VLEN is 128");
    }

    @Test
    public void codeForAnotherVlenMustBeConstantTimeToo() {
        TestKernel kernel =
                TestKernel.xorFrom(
                        1,
                        asm -> {
                            Label other = asm.label("other");
                            Label joined = asm.label("joined");
                            XReg key = asm.pool().x("key");
                            asm.branchIfOtherVlen(other);
                            asm.j(joined);
                            asm.bind(other);
                            asm.lbu(key, asm.argument("keyStream"), 0);
                            asm.beqz(key, joined);
                            asm.bind(joined);
                        },
                        Extension.V);
        assertCaught(
                kernel.claimingConstantTime(), "k3", FaultKind.NOT_CONSTANT_TIME, "VLEN is 1024");
    }

    @Test
    public void aKernelWithNothingToFallBackOnIsRefused() {
        Kernel kernel = TestKernel.of(Gcm.ENCRYPT, unused -> {}, Extension.V);
        assertCaught(kernel, "k3", FaultKind.REFUSED_CODE, "no fallback");
    }

    private static void xorWholeRegisters(KernelAssembler asm) {
        XReg length = asm.argument("length");
        XReg stride = asm.pool().x("stride");
        VReg data = asm.pool().v("data");
        VReg key = asm.pool().v("key");
        Label rest = asm.label("rest");
        asm.li(stride, asm.cpu().vlenb());
        asm.setVl(asm.cpu().vlenb(), VType.of(Sew.E8, Lmul.M1));
        Label next = asm.here("whole");
        asm.bltu(length, stride, rest);
        asm.vl1r(data, asm.argument("in"));
        asm.vl1r(key, asm.argument("keyStream"));
        asm.vxor(data, data, key);
        asm.vs1r(data, asm.argument("out"));
        for (String pointer : List.of("in", "keyStream", "out")) {
            asm.add(asm.argument(pointer), asm.argument(pointer), stride);
        }
        asm.sub(length, length, stride);
        asm.j(next);
        asm.bind(rest);
    }
}
