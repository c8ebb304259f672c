package org.riscv.intrinsics.algorithm;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every algorithm. All else reaches them through here. */
public final class Catalog {
    private static final Algorithm[] ALGORITHMS = {
        new org.riscv.intrinsics.algorithm.crc.Crc32(),
        new org.riscv.intrinsics.algorithm.crc.Crc32c(),
        new org.riscv.intrinsics.algorithm.adler32.Adler32(),
        new org.riscv.intrinsics.algorithm.aes.Aes(),
        new org.riscv.intrinsics.algorithm.ghash.Ghash(),
        new org.riscv.intrinsics.algorithm.aes.Gcm(),
        new org.riscv.intrinsics.algorithm.chacha20.ChaCha20(),
        new org.riscv.intrinsics.algorithm.poly1305.Poly1305(),
        new org.riscv.intrinsics.algorithm.md5.Md5(),
        new org.riscv.intrinsics.algorithm.loops.JavaLoops(),
    };

    private Catalog() {}

    public static List<Algorithm> algorithms() {
        return List.of(ALGORITHMS);
    }

    public static List<Intrinsic> intrinsics() {
        List<Intrinsic> intrinsics = new ArrayList<>();
        for (Algorithm algorithm : ALGORITHMS) {
            intrinsics.addAll(algorithm.intrinsics());
        }
        return intrinsics;
    }

    /** HotSpot's names of the intrinsics that the tools may switch off, each with its group. */
    public static Map<String, String> switches() {
        Map<String, String> groups = new LinkedHashMap<>();
        intrinsics().stream()
                .filter(one -> !one.isShared())
                .forEach(one -> groups.put(one.hotSpotName(), one.group()));
        return groups;
    }

    /** Each stub, with the intrinsics that call it. They share its flag and its contracts. */
    public static Map<Stub, List<Intrinsic>> stubs() {
        Map<Stub, List<Intrinsic>> stubs = new LinkedHashMap<>();
        for (Intrinsic intrinsic : intrinsics()) {
            Stub stub = intrinsic.binding().stub().orElse(null);
            if (stub != null) {
                List<Intrinsic> callers = stubs.getOrDefault(stub, new ArrayList<>());
                callers.add(intrinsic);
                stubs.put(stub, callers);
            }
        }
        return stubs;
    }

    public static List<Contract> contracts() {
        return algorithms().stream().flatMap(one -> one.contracts().stream()).distinct().toList();
    }

    public static List<Kernel> kernels() {
        return contracts().stream().flatMap(contract -> contract.kernels().stream()).toList();
    }

    /** The contracts whose kernels must agree on a cache with those of this one, and itself. */
    public static List<Contract> sharingCacheWith(Contract contract) {
        List<Argument> caches = contract.arguments().stream().filter(Argument::holdsCache).toList();
        return contracts().stream()
                .filter(other -> !Collections.disjoint(other.arguments(), caches))
                .toList();
    }

    /** The first intrinsic that runs a contract's kernels, unless only snippets do. */
    public static Optional<Intrinsic> intrinsicOf(Contract contract) {
        return intrinsics().stream()
                .filter(intrinsic -> intrinsic.contracts().contains(contract))
                .findFirst();
    }

    public static Algorithm algorithmOf(Contract contract) {
        return algorithms().stream()
                .filter(algorithm -> algorithm.contracts().contains(contract))
                .findFirst()
                .orElseThrow();
    }

    public static Algorithm algorithmOf(Intrinsic intrinsic) {
        for (Algorithm algorithm : ALGORITHMS) {
            if (algorithm.intrinsics().contains(intrinsic)) {
                return algorithm;
            }
        }
        throw new IllegalArgumentException(intrinsic + " is not in the catalog");
    }
}
