package org.riscv.intrinsics.tools.compare;

import static org.riscv.intrinsics.hotspot.Intrinsic.ADLER32_ARRAY;
import static org.riscv.intrinsics.hotspot.Intrinsic.ADLER32_BUFFER;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_CBC_DECRYPT;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_CBC_ENCRYPT;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_CTR;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_ECB_DECRYPT;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_ECB_ENCRYPT;
import static org.riscv.intrinsics.hotspot.Intrinsic.AES_GCM;
import static org.riscv.intrinsics.hotspot.Intrinsic.CHACHA20;
import static org.riscv.intrinsics.hotspot.Intrinsic.CRC32C_ARRAY;
import static org.riscv.intrinsics.hotspot.Intrinsic.CRC32C_BUFFER;
import static org.riscv.intrinsics.hotspot.Intrinsic.CRC32_ARRAY;
import static org.riscv.intrinsics.hotspot.Intrinsic.CRC32_BUFFER;
import static org.riscv.intrinsics.hotspot.Intrinsic.GHASH;
import static org.riscv.intrinsics.hotspot.Intrinsic.POLY1305;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.tools.compare.CodeMap.Region;
import org.riscv.intrinsics.tools.guest.Operation;
import org.riscv.intrinsics.tools.machine.Mode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whether an operation ran on our kernels. The log must say that an intrinsic was installed, and
 * the call must have run its stub, or in mode graal the top-tier code of one of its hooks.
 *
 * @param kernels those that ran
 * @param problems a sentence for each part of the operation that ran on none
 */
record KernelProof(List<String> kernels, List<String> problems) {
    static KernelProof of(Operation operation, Mode mode, Collection<Region> code, String log) {
        Set<String> kernels = new LinkedHashSet<>();
        List<String> problems = new ArrayList<>();
        for (List<Intrinsic> part : partsOf(operation)) {
            List<String> ran =
                    part.stream()
                            .flatMap(
                                    intrinsic ->
                                            logged(log, "installed", intrinsic)
                                                    .flatMap(names -> Stream.of(names.split("\\+")))
                                                    .filter(
                                                            kernel ->
                                                                    mode == Mode.STUBS
                                                                            ? ranStub(kernel, code)
                                                                            : ranHook(
                                                                                    intrinsic,
                                                                                    code)))
                            .toList();
            kernels.addAll(ran);
            if (ran.isEmpty()) {
                Intrinsic missing = part.getFirst();
                String why =
                        logged(log, "declined", missing).map(" (%s)"::formatted).collect(joining());
                problems.add("no kernel ran for " + missing.hotSpotName() + why);
            }
        }
        if (mode == Mode.GRAAL && fellBack(operation, code)) {
            problems.add("the compiled code took the JDK's loop, a block at a time");
        }
        return new KernelProof(List.copyOf(kernels), problems);
    }

    /**
     * A mode's hook holds the JDK's own loop as well as the kernel. Only the loop calls a block's
     * hook.
     */
    private static boolean fellBack(Operation operation, Collection<Region> code) {
        return switch (operation.algorithm()) {
            case ECB, CBC, CTR ->
                    ranHook(Intrinsic.AES_ENCRYPT_BLOCK, code)
                            || ranHook(Intrinsic.AES_DECRYPT_BLOCK, code);
            default -> false;
        };
    }

    /** The parts of an operation, each with the intrinsics that may do it. */
    private static List<List<Intrinsic>> partsOf(Operation operation) {
        boolean direct = operation.direct();
        boolean decrypt = operation.decrypt();
        return switch (operation.algorithm()) {
            case CRC32 -> only(direct ? CRC32_BUFFER : CRC32_ARRAY);
            case CRC32C -> only(direct ? CRC32C_BUFFER : CRC32C_ARRAY);
            case ADLER32 -> only(direct ? ADLER32_BUFFER : ADLER32_ARRAY);
            case ECB -> only(decrypt ? AES_ECB_DECRYPT : AES_ECB_ENCRYPT);
            case CBC -> only(decrypt ? AES_CBC_DECRYPT : AES_CBC_ENCRYPT);
            case CTR -> only(AES_CTR);
            case GCM -> List.of(List.of(AES_CTR, AES_GCM), List.of(GHASH, AES_GCM));
            case CHACHA20 -> only(CHACHA20);
            case CHACHA20_POLY1305 -> List.of(List.of(CHACHA20), List.of(POLY1305));
            case POLY1305 -> only(POLY1305);
        };
    }

    private static List<List<Intrinsic>> only(Intrinsic intrinsic) {
        return List.of(List.of(intrinsic));
    }

    private static boolean ranStub(String kernel, Collection<Region> code) {
        return code.stream().anyMatch(ran -> ran.name().equals("rvi " + kernel));
    }

    private static boolean ranHook(Intrinsic intrinsic, Collection<Region> code) {
        List<String> hooks =
                Arrays.stream(Hook.values())
                        .filter(hook -> hook.intrinsic() == intrinsic)
                        .map(hook -> hook.className() + "." + hook.methodName() + hook.descriptor())
                        .toList();
        return code.stream()
                .anyMatch(ran -> ran.tier() == Region.TOP_TIER && hooks.contains(ran.name()));
    }

    /** The rest of each line such as {@code rvi: installed _updateBytesAdler32 adler32-v}. */
    private static Stream<String> logged(String log, String verb, Intrinsic intrinsic) {
        String start = "rvi: " + verb + " " + intrinsic.hotSpotName() + " ";
        return log.lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .distinct();
    }
}
