package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.T0;
import static org.riscv.intrinsics.asm.XReg.T1;
import static org.riscv.intrinsics.asm.XReg.T2;
import static org.riscv.intrinsics.asm.XReg.ZERO;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertCaught;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.assertPasses;
import static org.riscv.intrinsics.tools.lab.check.Verdicts.check;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.crc.Crc32;
import org.riscv.intrinsics.algorithm.crc.Crc32c;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.algorithm.poly1305.Poly1305;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.lab.TestKernel;

/** Faults in counters, accumulators and caches. Most wrap a kernel of the catalog in a mistake. */
public class StateFaultsTest {
    private static final String CPU = "rv64gc";
    private static final int SUBKEY_BYTES = 144;

    /** Code around a correct kernel. It has scratch memory of its own, from the given offset. */
    private interface Wrapping {
        void emit(KernelAssembler asm, int own, Runnable correct);
    }

    @Test
    public void counterThatDoesNotCarry() {
        for (int word : new int[] {8, 4, 0}) {
            Kernel kernel =
                    wrapped(
                            Aes.CTR,
                            (asm, own, correct) -> {
                                asm.lw(T0, asm.argument("counter"), word);
                                asm.sd(T0, SP, own);
                                asm.sd(asm.argument("counter"), SP, own + 8);
                                correct.run();
                                asm.ld(T0, SP, own);
                                asm.ld(T1, SP, own + 8);
                                asm.sw(T0, T1, word);
                            });
            assertCaught(
                    kernel, CPU, FaultKind.WRONG_RESULT, "first wrong byte is counter[", "a carry");
        }
    }

    @Test
    public void leftOverKeyStreamIgnored() {
        Kernel kernel =
                wrapped(
                        Aes.CTR,
                        (asm, own, correct) -> {
                            asm.li(T0, 16);
                            asm.sw(T0, asm.argument("used"), 0);
                            correct.run();
                        });
        assertCaught(kernel, CPU, FaultKind.WRONG_RESULT, "used[0]", "key stream left over");
    }

    @Test
    public void oneKeySizeWrong() {
        Kernel kernel =
                wrapped(
                        Aes.ENCRYPT_BLOCK,
                        (asm, own, correct) -> {
                            Label other = asm.label("other");
                            asm.li(T0, 52);
                            asm.bne(asm.argument("keyWords"), T0, other);
                            asm.li(asm.argument("keyWords"), 44);
                            asm.bind(other);
                            correct.run();
                        });
        assertCaught(kernel, CPU, FaultKind.WRONG_RESULT, "AES-192");
    }

    @Test
    public void keyTakenToBeAlignedTo8() {
        Kernel kernel =
                wrapped(
                        Aes.ENCRYPT_BLOCK,
                        (asm, own, correct) -> {
                            asm.ld(ZERO, asm.argument("key"), 0);
                            correct.run();
                        });
        assertCaught(
                kernel,
                CPU,
                FaultKind.MISALIGNED_ACCESS,
                "key[0], whose address is 4 modulo 8",
                "least alignment");
    }

    @Test
    public void crcWhoseTopBitIsLost() {
        Kernel kernel =
                wrapped(
                        Crc32.UPDATE,
                        (asm, own, correct) -> {
                            asm.slli(asm.argument("crc"), asm.argument("crc"), 33);
                            asm.srli(asm.argument("crc"), asm.argument("crc"), 33);
                            correct.run();
                            asm.result(XReg.A0);
                        });
        assertCaught(kernel, CPU, FaultKind.WRONG_RESULT, "the result is 0x", "not 0xffffffff");
    }

    @Test
    public void resultThatIsNotSignExtended() {
        Kernel kernel =
                wrapped(
                        Crc32c.UPDATE,
                        (asm, own, correct) -> {
                            correct.run();
                            asm.result(XReg.A0);
                            asm.slli(XReg.A0, XReg.A0, 32);
                            asm.srli(XReg.A0, XReg.A0, 32);
                        });
        assertCaught(kernel, CPU, FaultKind.WRONG_RESULT, "not 0xffffffff");
    }

    @Test
    public void limbLeftTooLarge() {
        Kernel kernel =
                wrapped(
                        Poly1305.ABSORB,
                        (asm, own, correct) -> {
                            Label empty = asm.label("empty");
                            asm.beqz(asm.argument("length"), empty);
                            asm.sd(asm.argument("accumulator"), SP, own);
                            correct.run();
                            asm.ld(T0, SP, own);
                            addTo(asm, 0, 1 << 26);
                            addTo(asm, 8, -1);
                            asm.bind(empty);
                        });
        assertCaught(kernel, CPU, FaultKind.WRONG_RESULT, "limb 0 of the accumulator");
    }

    @Test
    public void adlerSumsReducedTooLate() {
        assertPasses(adlerReducingEvery(5552), CPU);
        assertCaught(adlerReducingEvery(5600), CPU, FaultKind.WRONG_RESULT, "data all 0xff");
    }

    @Test
    public void cacheThatItsOwnNextCallMisreads() {
        assertCaught(ghashMarking(1, 2), CPU, FaultKind.WRONG_RESULT, "length 16 then length 16,");
    }

    @Test
    public void cacheOnWhichTwoKernelsDisagree() {
        assertPasses(ghashMarking(1, 1), CPU);
        Finding finding =
                check(ghashMarking(1, 1), CPU, ghashMarking(2, 2)).finding().orElseThrow();
        assertTrue(finding.toString(), finding.example().contains("test with length 16"));
    }

    private static Kernel wrapped(Contract contract, Wrapping wrapping) {
        return TestKernel.of(
                contract,
                asm -> {
                    KernelCode inner =
                            contract.pick(asm.cpu(), false).orElseThrow().generate(asm.cpu());
                    asm.scratch(inner.scratchBytes());
                    int own = asm.scratch(SUBKEY_BYTES);
                    wrapping.emit(asm, own, () -> asm.append(inner.code()));
                });
    }

    private static void addTo(KernelAssembler asm, int offset, int amount) {
        asm.ld(T1, T0, offset);
        asm.addConstant(T1, T1, amount, T2);
        asm.sd(T1, T0, offset);
    }

    /**
     * Leaves a mark among the subkeys, and absorbs nothing if it finds one that it doesn't expect.
     */
    private static Kernel ghashMarking(int left, int expected) {
        return wrapped(
                Ghash.ABSORB,
                (asm, own, correct) -> {
                    XReg subkeys = asm.argument("subkeys");
                    Label agreed = asm.label("agreed");
                    Label done = asm.label("done");
                    asm.beqz(asm.argument("length"), done);
                    asm.ld(T0, subkeys, 16);
                    asm.beqz(T0, agreed);
                    asm.li(T1, expected);
                    asm.bne(T0, T1, done);
                    asm.bind(agreed);
                    asm.li(T0, left);
                    asm.sd(T0, subkeys, 16);
                    asm.ld(T0, subkeys, 0);
                    asm.ld(T1, subkeys, 8);
                    asm.addConstant(subkeys, SP, own, T2);
                    wipe(asm, subkeys);
                    asm.sd(T0, subkeys, 0);
                    asm.sd(T1, subkeys, 8);
                    correct.run();
                    asm.addConstant(subkeys, SP, own, T2);
                    wipe(asm, subkeys);
                    asm.bind(done);
                });
    }

    private static void wipe(KernelAssembler asm, XReg subkeys) {
        for (int at = 0; at < SUBKEY_BYTES; at += Long.BYTES) {
            asm.sd(ZERO, subkeys, at);
        }
    }

    /** With sums of 32 bits, which hold 5552 bytes of any value. */
    private static Kernel adlerReducingEvery(int bytes) {
        return TestKernel.of(
                Adler32.UPDATE,
                asm -> {
                    XReg sum = asm.argument("adler");
                    XReg length = asm.argument("length");
                    XReg sums = asm.pool().x("sums");
                    XReg left = asm.pool().x("left");
                    XReg value = asm.pool().x("value");
                    Label reduce = asm.label("reduce");
                    asm.srliw(sums, sum, 16);
                    asm.slli(sum, sum, 48);
                    asm.srli(sum, sum, 48);
                    Label run = asm.here("run");
                    asm.li(left, bytes);
                    Label next = asm.here("next");
                    asm.beqz(length, reduce);
                    asm.lbu(value, asm.argument("data"), 0);
                    asm.addi(asm.argument("data"), asm.argument("data"), 1);
                    asm.addw(sum, sum, value);
                    asm.addw(sums, sums, sum);
                    asm.addi(length, length, -1);
                    asm.addi(left, left, -1);
                    asm.bnez(left, next);
                    asm.bind(reduce);
                    asm.li(value, 65521);
                    asm.remuw(sum, sum, value);
                    asm.remuw(sums, sums, value);
                    asm.bnez(length, run);
                    asm.slli(sums, sums, 16);
                    asm.or(sum, sum, sums);
                    asm.result(sum);
                });
    }
}
