package org.riscv.intrinsics.tools.lab.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesLayout;
import org.riscv.intrinsics.algorithm.crc.Crc32;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.lab.TestKernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Faults are planted in copies of the real bindings, and {@code check} must catch each. */
public class BindingFaultsTest {
    private static final Cpu CPU = Profile.parse("p670").cpu();
    private static final List<Binding> REAL =
            Catalog.intrinsics().stream().flatMap(one -> one.bindings().stream()).toList();
    private static final Binding GHASH = Ghash.INTRINSIC.binding();

    @Test
    public void aCopyWithNoFaultPasses() {
        for (Binding real : REAL) {
            assertEquals(Optional.empty(), onHost(copy(real, unused -> {})));
        }
    }

    @Test
    public void anyArgumentLeftUnmappedIsNamed() {
        for (Binding real : REAL) {
            for (Binding.Passed missing : real.passed()) {
                assertCaught(
                        copy(real, passed -> passed.remove(missing)),
                        missing.argument() + " is not mapped");
            }
        }
    }

    @Test
    public void anyTwoSourcesSwappedAreCaughtUnlessTheyCommute() {
        List<String> passing = new ArrayList<>();
        for (Binding real : REAL) {
            forEachPair(
                    real.passed().size(),
                    (i, j) -> {
                        Binding.Passed first = real.passed().get(i);
                        Binding.Passed second = real.passed().get(j);
                        Binding swapped =
                                copy(
                                        real,
                                        passed -> {
                                            passed.set(
                                                    i,
                                                    new Binding.Passed(
                                                            first.argument(), second.source()));
                                            passed.set(
                                                    j,
                                                    new Binding.Passed(
                                                            second.argument(), first.source()));
                                        });
                        onHost(swapped)
                                .ifPresentOrElse(
                                        found ->
                                                assertTrue(
                                                        found.toString(),
                                                        found.message()
                                                                .contains(real.method().name())),
                                        () ->
                                                passing.add(
                                                        real.contract()
                                                                + " "
                                                                + first.argument()
                                                                + " "
                                                                + second.argument()));
                    });
        }
        assertEquals(
"""
XOR_BYTES keyStream in
DOUBLE_KECCAK state other
MONTGOMERY_MULTIPLY a b
P256_MULTIPLY a b
F25519_MULTIPLY a b
MLKEM_MULTIPLY a b
MLKEM_ADD a b
MLKEM_ADD_TWO a b
MLKEM_ADD_TWO a c
MLKEM_ADD_TWO b c
MLDSA_MULTIPLY a b
"""
                        .lines()
                        .toList(),
                passing);
    }

    @Test
    public void anyTwoParametersSwappedOrOneDroppedInASignatureAreNamed() {
        for (Binding real : REAL) {
            List<Argument> signature = real.stub().map(Stub::parameters).orElse(List.of());
            forEachPair(
                    signature.size(),
                    (i, j) -> {
                        List<Argument> swapped = new ArrayList<>(signature);
                        Collections.swap(swapped, i, j);
                        assertCaught(
                                withSignature(real, swapped),
                                signature.get(i) + " is passed in a" + i);
                    });
            for (Argument dropped : signature) {
                if (real.sourceOf(dropped).kind() == Source.Kind.LENGTH_OF) {
                    continue; // The adapter would find it in the array.
                }
                assertCaught(
                        withSignature(
                                real, signature.stream().filter(one -> one != dropped).toList()),
                        dropped + " is ");
            }
        }
    }

    @Test
    public void anArgumentOfTheWrongWidthIsNamed() {
        assertCaught(
                replacing(GHASH, Ghash.HASH, array("data")), "hash is long[], but is given byte[]");
        Binding buffer = new Crc32().intrinsics().get(1).binding();
        assertCaught(
                replacing(buffer, Crc32.DATA, Source.address("off", "off")),
                "data is byte[], but is given int");
        assertCaught(
                replacing(buffer, LENGTH, parameter("data")), "length is int, but is given long");
    }

    @Test
    public void aWrongUnitOffsetNameOrFieldIsCaught() {
        assertCaught(replacing(GHASH, LENGTH, parameter("blocks")), "disagree: see hash");
        assertCaught(replacing(GHASH, Ghash.DATA, range("data", "blocks")), "parameter offset");
        assertCaught(replacing(GHASH, Ghash.DATA, range("data", "ofs")), "has no parameter ofs");
        Binding cbc = Catalog.intrinsicOf(Aes.CBC_ENCRYPT).orElseThrow().binding();
        JdkField iv = new JdkField(AesLayout.PROVIDER + "CipherBlockChaining", "k", "[B");
        assertCaught(replacing(cbc, Aes.CHAIN, array(JdkMethod.THIS, iv)), "disagree: see out");
    }

    @Test
    public void checkReportsABindingsFault() {
        Finding finding =
                check(
                        Ghash.ABSORB.kernels().getLast(),
                        replacing(GHASH, LENGTH, parameter("blocks")));
        assertEquals(FaultKind.WRONG_BINDING, finding.kind());
    }

    /** The kernel goes wrong only where t0 is 1, as the guard of a stub leaves it. */
    @Test
    public void checkRunsTheKernelInsideItsStub() {
        Kernel kernel =
                TestKernel.of(
                        Crc32.UPDATE,
                        asm -> {
                            asm.addi(XReg.T0, XReg.T0, -1);
                            asm.sltiu(XReg.T0, XReg.T0, 1);
                            asm.xor(asm.argument("crc"), asm.argument("crc"), XReg.T0);
                            KernelCode real = Crc32.UPDATE.kernels().getLast().generate(asm.cpu());
                            asm.scratch(real.scratchBytes());
                            asm.append(real.code());
                            asm.result(XReg.A0);
                        });
        Finding finding = check(kernel, new Crc32().intrinsics().get(1).binding());
        assertTrue(
                finding.toString(), finding.message().startsWith("in the stub updateBytesCRC32"));
    }

    private static Finding check(Kernel kernel, Binding binding) {
        return Checker.check(
                        new KernelBuild(kernel, CPU),
                        List.of(),
                        List.of(binding),
                        new Effort(1, false))
                .finding()
                .orElseThrow();
    }

    private static void forEachPair(int count, BiConsumer<Integer, Integer> action) {
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                action.accept(i, j);
            }
        }
    }

    private static Binding replacing(Binding real, Argument argument, Source source) {
        return copy(
                real,
                passed ->
                        passed.replaceAll(
                                one ->
                                        one.argument() == argument
                                                ? new Binding.Passed(argument, source)
                                                : one));
    }

    private static Binding withSignature(Binding real, List<Argument> signature) {
        return copy(real, unused -> {})
                .through(new Stub("planted", signature.toArray(Argument[]::new)));
    }

    private static Binding copy(Binding real, Consumer<List<Binding.Passed>> edit) {
        List<Binding.Passed> passed = new ArrayList<>(real.passed());
        edit.accept(passed);
        Binding copy = new Binding(real.contract(), real.method());
        passed.forEach(one -> copy.pass(one.argument(), one.source()));
        real.stub().ifPresent(copy::through);
        real.result().ifPresent(copy::returning);
        copy.costing(real.work().toArray(Extent[]::new)).inBlocksOf(real.length().block());
        real.choice().ifPresent(choice -> copy.orElse(choice.selector(), choice.other()));
        return copy;
    }

    /** The first fault that the check of any of its contracts finds. */
    private static Optional<Finding> onHost(Binding binding) {
        return binding.contracts().stream()
                .flatMap(
                        contract ->
                                BindingCheck.of(binding, contract.pick(CPU, true).orElseThrow())
                                        .stream())
                .findFirst();
    }

    private static void assertCaught(Binding binding, String fragment) {
        Finding finding =
                onHost(binding)
                        .orElseThrow(
                                () ->
                                        new AssertionError(
                                                binding.method()
                                                        + " passed with "
                                                        + binding.passed()));
        assertTrue(finding + " lacks " + fragment, finding.message().contains(fragment));
    }
}
