package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.asm.XReg.ZERO;
import static org.riscv.intrinsics.tools.lab.TestKernel.xorAfter;
import static org.riscv.intrinsics.tools.lab.TestKernel.xorFrom;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertPasses;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.check;

import org.junit.Test;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.tools.lab.TestKernel;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Each kernel has one deliberate fault, which the checker must find and name. */
public class ScalarFaultsTest {
    private static final String HERE = "at ScalarFaultsTest.java:";

    @Test
    public void correctKernelPassesWithAllItsCodeTraced() {
        Verdict verdict = check(xorAfter(asm -> {}).claimingConstantTime(), "u74");
        assertEquals(Optional.empty(), verdict.finding());
        assertEquals(Optional.empty(), verdict.untraced());
        assertTrue(verdict.cases() > 500);
    }

    @Test
    public void codeThatNoCaseReachesIsNamed() {
        Verdict verdict = check(xorFrom(1 << 30, Assembler::ebreak), "u74");
        assertTrue(verdict.passed());
        assertTrue(verdict.untraced().orElseThrow().startsWith("ebreak  at "));
    }

    @Test
    public void byteDroppedAtOneLength() {
        assertCaught(
                droppingLastByteAt(77),
                "u74",
                FaultKind.WRONG_RESULT,
                "first wrong byte is out[76]",
                "length 77, input at offset 0, output at offset 0,");
    }

    @Test
    public void byteDroppedAtThresholdThatOnlyTheCodeTells() {
        assertCaught(
                droppingLastByteAt(23_456),
                "u74",
                FaultKind.WRONG_RESULT,
                "out[23455]",
                "length 23456,");
    }

    @Test
    public void failureIsShrunkToItsLeastLength() {
        Kernel kernel =
                xorFrom(
                        1 << 13,
                        asm -> asm.srli(asm.argument("length"), asm.argument("length"), 1));
        assertCaught(kernel, "u74", FaultKind.WRONG_RESULT, "length 8192,", "out[4096]");
    }

    @Test
    public void faultAtOnePairOfOffsets() {
        Kernel kernel =
                xorAfter(
                        asm -> {
                            XReg in = asm.pool().x("inOffset");
                            XReg out = asm.pool().x("outOffset");
                            asm.addi(in, asm.argument("in"), -5);
                            asm.addi(out, asm.argument("out"), -11);
                            asm.or(in, in, out);
                            asm.andi(in, in, 15);
                            asm.snez(in, in);
                            asm.mul(asm.argument("length"), asm.argument("length"), in);
                        });
        assertCaught(
                kernel,
                "u74",
                FaultKind.WRONG_RESULT,
                "length 1, input at offset 5, output at offset 11");
    }

    @Test
    public void readAfterTheBuffer() {
        Kernel kernel = xorFrom(1, asm -> asm.lbu(ZERO, endOf(asm, "in"), 0));
        assertCaught(
                kernel,
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "guard page at in[1], outside its 1 bytes",
                "lbu zero, 0(end)  " + HERE);
    }

    @Test
    public void readBeforeTheBuffer() {
        Kernel kernel = xorFrom(1, asm -> asm.lbu(ZERO, asm.argument("keyStream"), -1));
        assertCaught(kernel, "u74", FaultKind.OUT_OF_BOUNDS, "guard page at keyStream[-1]", HERE);
    }

    @Test
    public void readOfTheWholeWordAroundTheLastByteWhichNoPageShows() {
        Kernel kernel =
                xorFrom(
                        8,
                        asm -> {
                            XReg word = endOf(asm, "in");
                            asm.addi(word, word, -1);
                            asm.andi(word, word, -8);
                            asm.ld(ZERO, word, 0);
                        });
        assertCaught(
                kernel,
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "reads 8 bytes at in[",
                "which has only",
                HERE);
    }

    @Test
    public void readAfterTable() {
        Kernel kernel =
                xorAfter(
                        asm -> {
                            XReg table = asm.pool().x("table");
                            asm.la(table, Table.ofInts("pair", 1, 2));
                            asm.lw(ZERO, table, 8);
                        });
        assertCaught(kernel, "u74", FaultKind.OUT_OF_BOUNDS, "pair[8], outside its 8 bytes");
    }

    @Test
    public void writeToInputEvenOfTheSameValue() {
        Kernel kernel = xorFrom(1, asm -> asm.sb(firstKeyByte(asm), asm.argument("keyStream"), 0));
        assertCaught(
                kernel,
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "writes 1 bytes at keyStream[0], which is read-only");
    }

    @Test
    public void writeAtLengthZero() {
        assertCaught(
                xorAfter(asm -> asm.sb(ZERO, asm.argument("out"), 0)),
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "out[0], outside its 0 bytes",
                "length 0,");
    }

    @Test
    public void writeOutsideScratchMemory() {
        assertPasses(xorAfter(asm -> asm.sd(ZERO, XReg.SP, asm.scratch(16) + 8)), "u74");
        assertCaught(
                xorAfter(asm -> asm.sd(ZERO, XReg.SP, asm.scratch(16) + 16)),
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "scratch[16]");
        assertCaught(
                xorAfter(asm -> asm.sd(ZERO, XReg.SP, -8)),
                "u74",
                FaultKind.OUT_OF_BOUNDS,
                "scratch[-8]");
    }

    @Test
    public void outputWrittenBeforeInputIsRead() {
        Kernel kernel = xorFrom(1, asm -> asm.sb(ZERO, asm.argument("out"), 0));
        assertCaught(kernel, "u74", FaultKind.WRONG_RESULT, "length 1,", "in place");
    }

    @Test
    public void overlapMishandledOnlyOnLongInput() {
        Kernel kernel = xorFrom(30_000, asm -> asm.sb(ZERO, asm.argument("out"), 0));
        assertCaught(kernel, "u74", FaultKind.WRONG_RESULT, "length 30000,", "in place");
    }

    @Test
    public void outputThatStartsBeforeTheInput() {
        Kernel kernel =
                xorFrom(
                        2,
                        asm -> {
                            Label inPlace = asm.label("inPlace");
                            asm.beq(asm.argument("in"), asm.argument("out"), inPlace);
                            asm.sb(ZERO, asm.argument("out"), 1);
                            asm.bind(inPlace);
                        });
        assertCaught(
                kernel,
                "u74",
                FaultKind.WRONG_RESULT,
                "length 2,",
                "output 1 bytes before the input");
    }

    @Test
    public void registerTakenToBeZero() {
        Kernel kernel =
                xorAfter(
                        asm ->
                                asm.add(
                                        asm.argument("in"),
                                        asm.argument("in"),
                                        asm.pool().x("unset")));
        assertCaught(kernel, "u74", FaultKind.OUT_OF_BOUNDS, "far from any buffer", "length 1,");
    }

    @Test
    public void registerOfTheJvmWrittenEvenIfRestored() {
        for (int number : new int[] {2, 3, 4, 8, 23}) {
            XReg reserved = XReg.of(number);
            assertCaught(
                    xorAfter(asm -> asm.mv(reserved, reserved)),
                    "u74",
                    FaultKind.CLOBBERED_REGISTER,
                    "writes " + reserved,
                    HERE);
        }
    }

    @Test
    public void everyRegisterOfThePoolMayBeWritten() {
        Kernel kernel =
                xorAfter(
                        asm -> {
                            XReg[] all = asm.pool().xs("spare", asm.pool().freeIntegerRegisters());
                            Arrays.stream(all).forEach(register -> asm.li(register, 0));
                            asm.pool().free(all);
                        });
        assertPasses(kernel, "u74");
    }

    @Test
    public void misalignedScalarOnlyWhereTheCpuForbidsIt() {
        Kernel kernel = xorFrom(8, asm -> asm.ld(ZERO, asm.argument("in"), 0));
        assertCaught(
                kernel,
                "u74",
                FaultKind.MISALIGNED_ACCESS,
                "a scalar of 8 bytes at in[0]",
                "length 8,",
                HERE);
        assertPasses(kernel, "k1");
    }

    @Test
    public void extensionThatIsNotDeclared() {
        Consumer<KernelAssembler> swap = asm -> asm.rev8(ZERO, ZERO);
        assertCaught(
                xorAfter(swap),
                "k1",
                FaultKind.REFUSED_CODE,
                "rev8 needs zbb",
                "ScalarFaultsTest.java:");
        assertPasses(xorAfter(swap, Extension.ZBB), "k1");
    }

    @Test
    public void endlessLoop() {
        assertCaught(
                xorAfter(asm -> asm.j(asm.here("spin"))),
                "u74",
                FaultKind.HANG,
                "did not finish",
                HERE);
    }

    @Test
    public void branchOnDataOnlyIfConstantTimeIsClaimed() {
        TestKernel onData =
                xorFrom(
                        5000,
                        asm -> {
                            Label zero = asm.label("zero");
                            XReg data = asm.pool().x("data");
                            asm.lbu(data, asm.argument("in"), 0);
                            asm.beqz(data, zero);
                            asm.nop();
                            asm.bind(zero);
                        });
        assertPasses(onData, "u74");
        assertCaught(
                onData.claimingConstantTime(),
                "u74",
                FaultKind.NOT_CONSTANT_TIME,
                "a branch depends on key or data",
                "length 5000,",
                "beq data, zero",
                HERE);
    }

    @Test
    public void tableLookupByKey() {
        TestKernel kernel =
                xorFrom(
                        1,
                        asm -> {
                            XReg entry = asm.pool().x("entry");
                            asm.la(entry, Table.ofBytes("box", new byte[256]));
                            asm.add(entry, entry, firstKeyByte(asm));
                            asm.lbu(ZERO, entry, 0);
                        });
        assertCaught(
                kernel.claimingConstantTime(),
                "u74",
                FaultKind.NOT_CONSTANT_TIME,
                "an address depends",
                "lbu zero, 0(entry)  " + HERE);
    }

    @Test
    public void divisionOfKey() {
        TestKernel kernel =
                xorFrom(1, asm -> asm.remu(ZERO, firstKeyByte(asm), asm.argument("length")));
        assertCaught(
                kernel.claimingConstantTime(),
                "u74",
                FaultKind.NOT_CONSTANT_TIME,
                "which Zkt does not cover",
                "remu");
    }

    @Test
    public void keyLeftInScratchMemory() {
        Kernel kernel = xorFrom(1, asm -> asm.sb(firstKeyByte(asm), XReg.SP, asm.scratch(32) + 21));
        assertCaught(kernel, "u74", FaultKind.SECRET_LEFT_BEHIND, "byte 21 of its scratch memory");
    }

    private static Kernel droppingLastByteAt(int unlucky) {
        return xorAfter(
                asm -> {
                    Label other = asm.label("other");
                    XReg length = asm.argument("length");
                    XReg bound = asm.pool().x("bound");
                    asm.li(bound, unlucky);
                    asm.bne(length, bound, other);
                    asm.addi(length, length, -1);
                    asm.bind(other);
                });
    }

    private static XReg endOf(KernelAssembler asm, String buffer) {
        XReg end = asm.pool().x("end");
        asm.add(end, asm.argument(buffer), asm.argument("length"));
        return end;
    }

    private static XReg firstKeyByte(KernelAssembler asm) {
        XReg secret = asm.pool().x("secret");
        asm.lbu(secret, asm.argument("keyStream"), 0);
        return secret;
    }
}
