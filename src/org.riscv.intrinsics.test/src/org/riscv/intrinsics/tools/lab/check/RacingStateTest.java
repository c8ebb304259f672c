package org.riscv.intrinsics.tools.lab.check;

import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.lab.TestKernel;

import java.util.function.Consumer;

/** The checker refuses a kernel that is safe only while no other thread writes its state. */
public class RacingStateTest {
    private static final String CPU = "rv64gc";
    private static final int COUNTER_OFFSET = 48;

    @Test
    public void aCounterThatIsLoadedTwice() {
        Kernel kernel =
                before(
                        ChaCha20.KEY_STREAM,
                        asm -> asm.lwu(XReg.T0, asm.argument("state"), COUNTER_OFFSET));
        assertCaught(kernel, CPU, FaultKind.RACY_LOAD, "another thread may have changed");
    }

    @Test
    public void aLoopThatOnlyAnImpossibleLimbWouldEnter() {
        Kernel kernel =
                before(
                        Poly1305.ABSORB,
                        asm -> {
                            asm.ld(XReg.T0, asm.argument("accumulator"), 0);
                            Label spin = asm.here("spin");
                            asm.bltz(XReg.T0, spin);
                        });
        assertCaught(kernel, CPU, FaultKind.NOT_CONSTANT_TIME, "a branch depends");
    }

    @Test
    public void anAddressFromTheSpareSubkeys() {
        Kernel kernel =
                before(
                        Ghash.ABSORB,
                        asm -> {
                            asm.ld(XReg.T0, asm.argument("subkeys"), 2 * Long.BYTES);
                            asm.add(XReg.T0, XReg.T0, asm.argument("subkeys"));
                            asm.ld(XReg.T0, XReg.T0, 0);
                        });
        assertCaught(kernel, CPU, FaultKind.NOT_CONSTANT_TIME, "an address depends");
    }

    /** A correct kernel, which first runs some code that no case makes go wrong. */
    private static Kernel before(Contract contract, Consumer<KernelAssembler> first) {
        return TestKernel.of(
                        contract,
                        asm -> {
                            KernelCode inner =
                                    contract.pick(asm.cpu(), false)
                                            .orElseThrow()
                                            .generate(asm.cpu());
                            asm.scratch(inner.scratchBytes());
                            first.accept(asm);
                            asm.append(inner.code());
                            if (contract.returnsInt()) {
                                asm.result(XReg.A0);
                            }
                        })
                .claimingConstantTime();
    }
}
