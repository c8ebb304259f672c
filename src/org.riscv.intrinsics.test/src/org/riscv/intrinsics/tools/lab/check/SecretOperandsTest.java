package org.riscv.intrinsics.tools.lab.check;

import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertPasses;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.tools.lab.TestKernel;

import java.util.List;
import java.util.function.Consumer;

/** The checker keeps secrets to the operands that Zkt and Zvkt cover. */
public class SecretOperandsTest {
    private static final String CPU = "rv64gcv_zba_zbb_zbc_zvl128b";
    private static final XReg SECRET = XReg.of(28);
    private static final XReg OPEN = XReg.of(29);
    private static final XReg RESULT = XReg.of(30);
    private static final VReg MASK = VReg.of(0);
    private static final VReg SECRETS = VReg.of(1);
    private static final VReg INDEXES = VReg.of(2);
    private static final VReg RESULTS = VReg.of(3);

    @Test
    public void whatTheListsCoverPassesAndTheRestTakesPublicValues() {
        assertPasses(
                running(
                        asm -> {
                            asm.emit(Op.MULHU, RESULT, SECRET, SECRET);
                            asm.emit(Op.CLMULH, RESULT, SECRET, SECRET);
                            asm.emit(Op.REV8, RESULT, SECRET);
                            asm.emit(Op.SH1ADD, RESULT, OPEN, OPEN);
                            asm.emit(Op.DIVU, RESULT, RESULT, OPEN);
                            asm.emit(Op.VRGATHER_VV, RESULTS, SECRETS, INDEXES);
                            asm.emit(Op.VSLIDEDOWN_VX, RESULTS, SECRETS, OPEN);
                            asm.emit(Op.VSLIDE1UP_VX, RESULTS, SECRETS, SECRET);
                            asm.emit(Op.VSLL_VV, RESULTS, SECRETS, SECRETS);
                            asm.emit(Op.VMSEQ_VI, MASK, SECRETS, new Imm(0));
                            asm.emit(Op.VMERGE_VVM, RESULTS, SECRETS, INDEXES);
                            asm.emit(Op.VMV_V_V, RESULTS, INDEXES);
                            asm.emit(Op.VREDSUM_VS, RESULTS, RESULTS, INDEXES);
                        }),
                CPU);
    }

    @Test
    public void scalarInstructionsOutsideZkt() {
        for (Op op : List.of(Op.SH2ADD, Op.MINU, Op.CLMULR)) {
            assertLeaks(asm -> asm.emit(op, RESULT, OPEN, SECRET), op.mnemonic() + ", which Zkt");
        }
        assertLeaks(asm -> asm.xor(ZERO, SECRET, OPEN), "a hint");
    }

    @Test
    public void vectorInstructionsOutsideZvkt() {
        for (Op op : List.of(Op.VREDXOR_VS, Op.VMAXU_VV)) {
            assertLeaks(
                    asm -> asm.emit(op, RESULTS, SECRETS, INDEXES), op.mnemonic() + ", which Zvkt");
        }
    }

    @Test
    public void operandsThatZvktExempts() {
        assertLeaks(SecretOperandsTest::gatherBySecret, "the index of vrgather.vv");
        assertLeaks(SecretOperandsTest::slideBySecret, "the amount of vslidedown.vx");
        assertLeaks(
                asm -> {
                    asm.emit(Op.VMSEQ_VI, MASK, SECRETS, new Imm(0));
                    asm.masked().vadd(RESULTS, INDEXES, 1);
                },
                "the mask of vadd.vi");
        assertLeaks(asm -> asm.vsetvli(ZERO, SECRET, VType.of(Sew.E8, Lmul.M1)), "a vector length");
    }

    @Test
    public void aSecretIsFollowedThroughAnAccumulatorAndMemory() {
        assertLeaks(
                asm -> {
                    asm.addi(RESULT, SP, asm.scratch(16));
                    asm.emit(Op.VMACC_VV, SECRETS, INDEXES, INDEXES);
                    asm.vse8(SECRETS, RESULT);
                    asm.lbu(OPEN, RESULT, 0);
                    asm.sb(ZERO, RESULT, 0);
                    asm.emit(Op.CPOP, RESULT, OPEN);
                },
                "cpop, which Zkt");
    }

    @Test
    public void aSecretStaysInMaskedOffElementsThoughTheyAreAgnostic() {
        assertLeaks(
                asm -> {
                    asm.emit(Op.VMSEQ_VI, MASK, INDEXES, new Imm(1));
                    asm.masked().vadd(SECRETS, INDEXES, 1);
                    gatherBySecret(asm);
                },
                "the index of vrgather.vv");
    }

    @Test
    public void aBranchThatNoCaseTakesIsFoundToo() {
        assertLeaks(
                asm -> {
                    Label usual = asm.label("usual");
                    asm.li(OPEN, 256);
                    asm.bne(SECRET, OPEN, usual);
                    asm.bind(usual);
                },
                "a branch depends");
    }

    private static void gatherBySecret(KernelAssembler asm) {
        asm.emit(Op.VRGATHER_VV, RESULTS, INDEXES, SECRETS);
    }

    private static void slideBySecret(KernelAssembler asm) {
        asm.emit(Op.VSLIDEDOWN_VX, RESULTS, INDEXES, SECRET);
    }

    private static void assertLeaks(Consumer<KernelAssembler> body, String fragment) {
        assertCaught(running(body), CPU, FaultKind.NOT_CONSTANT_TIME, fragment);
    }

    private static Kernel running(Consumer<KernelAssembler> body) {
        return new Probe(body);
    }

    /** A correct XOR, which first runs some code with a key byte and public values at hand. */
    private static final class Probe extends ConstantTimeKernel {
        private final Consumer<KernelAssembler> body;

        Probe(Consumer<KernelAssembler> body) {
            super(
                    "test",
                    ChaCha20.XOR_BYTES,
                    Extension.V,
                    Extension.ZBA,
                    Extension.ZBB,
                    Extension.ZBC);
            this.body = body;
        }

        @Override
        protected void emit(KernelAssembler asm) {
            Label empty = asm.label("empty");
            asm.beqz(asm.argument("length"), empty);
            asm.setVl(1, VType.of(Sew.E8, Lmul.M1));
            asm.lbu(SECRET, asm.argument("keyStream"), 0);
            asm.vle8(SECRETS, asm.argument("keyStream"));
            asm.li(OPEN, 1);
            asm.vid(INDEXES);
            body.accept(asm);
            asm.bind(empty);
            TestKernel.xorBytes(asm);
        }
    }
}
