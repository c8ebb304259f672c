package org.riscv.intrinsics.tools.lab.check;

import static org.riscv.intrinsics.asm.Extension.V;
import static org.riscv.intrinsics.tools.lab.TestKernel.xorAfter;
import static org.riscv.intrinsics.tools.lab.TestKernel.xorFrom;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertPasses;

import org.junit.Test;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.tools.lab.TestKernel;

import java.util.function.Consumer;

/** Faults of vector code, most of which QEMU would let pass. */
public class VectorFaultsTest {
    private static final VType BYTES = VType.of(Sew.E8, Lmul.M1);
    private static final VType WORDS = VType.of(Sew.E32, Lmul.M1);
    private static final VReg MASK = VReg.of(0);
    private static final VReg LANES = VReg.of(8);
    private static final VReg INDEXES = VReg.of(16);

    @Test
    public void agnosticTailTrusted() {
        assertCaught(
                keepingLaneOne(BYTES),
                "k1",
                FaultKind.WRONG_RESULT,
                "only where agnostic lanes are filled with ones");
        assertPasses(keepingLaneOne(BYTES.keepingTail()), "k1");
    }

    @Test
    public void maskedOffLaneTrusted() {
        Kernel kernel =
                xorAfter(
                        asm -> {
                            asm.setVl(8, BYTES);
                            asm.vmv(LANES, 0);
                            asm.vmv(MASK, 0);
                            asm.masked().vadd(LANES, LANES, 1);
                            requireZero(asm, LANES);
                        },
                        V);
        assertCaught(kernel, "k1", FaultKind.WRONG_RESULT, "only where agnostic lanes");
    }

    @Test
    public void vectorRegisterTakenToBeZero() {
        Kernel kernel =
                xorAfter(
                        asm -> {
                            asm.setVl(1, BYTES);
                            requireZero(asm, LANES);
                        },
                        V);
        assertCaught(kernel, "k1", FaultKind.WRONG_RESULT, "length 1,");
    }

    @Test
    public void vtypeTakenToBeSet() {
        assertCaught(
                xorAfter(
                        asm -> {
                            asm.declareRightAtAnyVlen();
                            asm.vmv(LANES, 0);
                        },
                        V),
                "k1",
                FaultKind.ILLEGAL_INSTRUCTION,
                "vmv.v.i",
                "at VectorFaultsTest.java:");
    }

    @Test
    public void vlTakenToBeAsLargeAsFits() {
        Kernel kernel =
                xorFrom(
                        32,
                        asm -> {
                            XReg granted = asm.pool().x("granted");
                            asm.vsetvli(granted, asm.argument("length"), BYTES);
                            asm.srli(granted, granted, 5);
                            asm.mul(asm.argument("length"), asm.argument("length"), granted);
                        },
                        V);
        assertCaught(
                kernel,
                "k1",
                FaultKind.WRONG_RESULT,
                "length 33,",
                "only where vsetvli grants half");
    }

    @Test
    public void misalignedElementEvenWhereScalarsMayBe() {
        Kernel kernel =
                xorFrom(
                        4,
                        asm -> {
                            asm.setVl(1, WORDS);
                            asm.vle32(LANES, asm.argument("in"));
                        },
                        V);
        assertCaught(
                kernel,
                "p670",
                FaultKind.MISALIGNED_ACCESS,
                "a vector element of 4 bytes at in[0]",
                "vle32.v");
    }

    @Test
    public void misalignedStride() {
        Kernel kernel =
                onTable(
                        asm -> {
                            XReg stride = asm.pool().x("stride");
                            asm.li(stride, 6);
                            asm.setVl(2, WORDS);
                            asm.vlse(Sew.E32, LANES, XReg.A7, stride);
                        });
        assertCaught(kernel, "k1", FaultKind.MISALIGNED_ACCESS, "at box[6]");
    }

    @Test
    public void segmentsCountInTheBounds() {
        assertPasses(loadingSegments(16), "rv64gcv_zvl512b");
        assertCaught(
                loadingSegments(17),
                "rv64gcv_zvl512b",
                FaultKind.OUT_OF_BOUNDS,
                "reads 272 bytes at box[0], which has only 256");
    }

    @Test
    public void maskedOffElementsAreNotAccessed() {
        assertPasses(loadingLastTwoUnder(0b01), "k1");
        assertCaught(loadingLastTwoUnder(0b10), "k1", FaultKind.OUT_OF_BOUNDS, "box[256]");
    }

    @Test
    public void gatherFromMemoryByKey() {
        assertCaught(
                gathering(asm -> asm.vle8(INDEXES, asm.argument("keyStream"))),
                "k1",
                FaultKind.NOT_CONSTANT_TIME,
                "an address depends",
                "vluxei8.v");
        assertPasses(gathering(asm -> asm.vid(INDEXES)), "k1");
    }

    private static Kernel keepingLaneOne(VType narrower) {
        return xorAfter(
                asm -> {
                    asm.setVl(2, BYTES);
                    asm.vmv(LANES, 0);
                    asm.setVl(1, narrower);
                    asm.vadd(LANES, LANES, 1);
                    asm.vslidedown(INDEXES, LANES, 1);
                    requireZero(asm, INDEXES);
                },
                V);
    }

    private static Kernel loadingSegments(int count) {
        return onTable(
                asm -> {
                    asm.setVl(count, VType.of(Sew.E16, Lmul.M1));
                    asm.vlseg(8, Sew.E16, LANES, XReg.A7);
                });
    }

    private static Kernel loadingLastTwoUnder(int mask) {
        return onTable(
                asm -> {
                    asm.setVl(2, BYTES);
                    asm.vmv(MASK, mask);
                    asm.addi(XReg.A7, XReg.A7, 255);
                    asm.masked().vle8(LANES, XReg.A7);
                });
    }

    private static Kernel gathering(Consumer<KernelAssembler> indexes) {
        return onTable(
                        asm -> {
                            asm.setVl(3, BYTES);
                            indexes.accept(asm);
                            asm.vluxei(Sew.E8, LANES, XReg.A7, INDEXES);
                        })
                .claimingConstantTime();
    }

    /** Runs the body with a7 at a table of 256 bytes. */
    private static TestKernel onTable(Consumer<KernelAssembler> body) {
        return xorFrom(
                3,
                asm -> {
                    asm.la(XReg.A7, Table.ofBytes("box", new byte[256]));
                    body.accept(asm);
                },
                V);
    }

    /** Makes the XOR do nothing unless the first element is zero. */
    private static void requireZero(KernelAssembler asm, VReg register) {
        XReg first = asm.pool().x("first");
        asm.emit(Op.VMV_X_S, first, register);
        asm.seqz(first, first);
        asm.mul(asm.argument("length"), asm.argument("length"), first);
    }
}
