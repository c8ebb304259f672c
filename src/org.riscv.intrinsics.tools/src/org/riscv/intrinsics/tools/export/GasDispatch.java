package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.hotspot.Board;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * For a contract, one C function for every CPU. Its first call asks Linux and the hart what they
 * have, and keeps the address of the variant that suits.
 */
final class GasDispatch {
    /** Of {@code riscv_hwprobe}: the call, two keys, and the answer for fast misaligned access. */
    private static final int HWPROBE = 258;

    private static final int EXTENSIONS = 4;
    private static final int MISALIGNED = 5;
    private static final int FAST = 3;

    private GasDispatch() {}

    static List<SourceFile> of(Contract contract) {
        String symbol = "rvi_" + Identifiers.snakeCase(contract.name());
        List<Variant> variants = variants(contract, Catalog.sharingCacheWith(contract));
        if (variants.isEmpty() || !variants.getLast().needs().extensions().isEmpty()) {
            throw new ToolException(
                    "some CPUs have no kernel for " + contract + ", so name one with --cpu");
        }
        String about =
                GasExporter.about(
                        List.of("It picks its kernel by the CPU, at its first call."),
                        contract,
                        "");
        StringBuilder text = new StringBuilder(about).append(dispatcher(symbol, variants));
        for (Variant variant : variants) {
            text.append("\n/* ")
                    .append(variant.kernels().getFirst())
                    .append(", for ")
                    .append(Needs.inWords(variant.needs()))
                    .append(". */\n");
            text.append(
                    GasFunction.local(
                            symbol + "_" + variant.suffix(), variant.code(), variant.needs()));
        }
        return List.of(
                new SourceFile(symbol + ".S", text.toString()),
                new SourceFile(symbol + ".h", about + GasExporter.header(symbol, contract, "")));
    }

    /** Contracts that share a cache must all take the kernels of one profile. */
    private static List<Variant> variants(Contract contract, List<Contract> partners) {
        List<Variant> all = new ArrayList<>();
        for (Profile profile : Variant.profiles()) {
            variant(contract, profile)
                    .ifPresent(
                            own ->
                                    all.add(
                                            partners.stream()
                                                    .flatMap(
                                                            other ->
                                                                    variant(other, profile)
                                                                            .stream())
                                                    .reduce(
                                                            own,
                                                            (sum, one) ->
                                                                    sum.alsoNeeding(one.needs()))));
        }
        return Variant.distinct(all);
    }

    private static Optional<Variant> variant(Contract contract, Profile profile) {
        return contract.pick(profile.cpu(), true)
                .map(
                        kernel ->
                                Variant.of(
                                        profile,
                                        List.of(kernel),
                                        cpu -> kernel.generate(cpu).asFunction()));
    }

    /** Threads that race here all store the same address. A failed probe leaves zeros. */
    private static String dispatcher(String symbol, List<Variant> variants) {
        StringBuilder choices = new StringBuilder();
        for (Variant variant : variants) {
            Cpu needs = variant.needs();
            long bits =
                    needs.extensions().stream().mapToLong(one -> 1L << Board.hwprobeBit(one)).sum();
            choices.append("    lla t0, %s_%s\n".formatted(symbol, variant.suffix()));
            if (bits != 0) {
                choices.append(
                        "    li t3, %#x # %s\n    and t4, t1, t3\n    bne t4, t3, 1f\n"
                                .formatted(bits, Needs.inWords(needs)));
            }
            if (needs.has(Extension.V)) {
                choices.append(
                        "    csrr t3, 0xc22 # vlenb\n    li t4, %d\n    bne t3, t4, 1f\n"
                                .formatted(needs.vlenb()));
            }
            if (needs.fastMisaligned()) {
                choices.append("    li t3, %d\n    bne t2, t3, 1f\n".formatted(FAST));
            }
            choices.append("    j .Lchosen\n1:\n");
        }
        return """
            .data
            .balign 8
        .Lvariant:
            .8byte 0
            .text
            .globl %1$s
            .type %1$s, @function
        %1$s:
            ld t1, .Lvariant
            beqz t1, .Lchoose
            jr t1
        .Lchoose:
            addi sp, sp, -80
            sd a0, 32(sp); sd a1, 40(sp); sd a2, 48(sp); sd a3, 56(sp); sd a4, 64(sp); sd a7, 72(sp)
            li t0, %3$d; sd t0, 0(sp); sd zero, 8(sp)
            li t0, %4$d; sd t0, 16(sp); sd zero, 24(sp)
            mv a0, sp; li a1, 2; li a2, 0; li a3, 0; li a4, 0; li a7, %2$d # riscv_hwprobe
            ecall
            ld t1, 8(sp) # the extensions
            ld t2, 24(sp); andi t2, t2, 7 # misaligned access
            ld a0, 32(sp); ld a1, 40(sp); ld a2, 48(sp); ld a3, 56(sp); ld a4, 64(sp); ld a7, 72(sp)
            addi sp, sp, 80
        %5$s.Lchosen:
            sd t0, .Lvariant, t1
            mv t1, t0
            jr t1
            .size %1$s, . - %1$s
        """
                .formatted(symbol, HWPROBE, EXTENSIONS, MISALIGNED, choices);
    }
}
