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
    private static final Algorithm[] AT_START = {
        new org.riscv.intrinsics.algorithm.crc.Crc32(),
        new org.riscv.intrinsics.algorithm.crc.Crc32c(),
        new org.riscv.intrinsics.algorithm.adler32.Adler32(),
        new org.riscv.intrinsics.algorithm.aes.Aes(),
        new org.riscv.intrinsics.algorithm.ghash.Ghash(),
        new org.riscv.intrinsics.algorithm.aes.Gcm(),
        new org.riscv.intrinsics.algorithm.chacha20.ChaCha20(),
        new org.riscv.intrinsics.algorithm.poly1305.Poly1305(),
    };

    /** A class of its own, so that no program waits for these to be loaded. */
    private static final class Later {
        static final Algorithm[] ALL = {
            new org.riscv.intrinsics.algorithm.md5.Md5(),
            new org.riscv.intrinsics.algorithm.sha1.Sha1(),
            new org.riscv.intrinsics.algorithm.sha2.Sha256(),
            new org.riscv.intrinsics.algorithm.sha2.Sha512(),
            new org.riscv.intrinsics.algorithm.sha3.Sha3(),
            new org.riscv.intrinsics.algorithm.bigint.BigIntegers(),
            new org.riscv.intrinsics.algorithm.curves.P256(),
            new org.riscv.intrinsics.algorithm.curves.Curve25519(),
            new org.riscv.intrinsics.algorithm.lattice.MlKem(),
            new org.riscv.intrinsics.algorithm.lattice.MlDsa(),
            new org.riscv.intrinsics.algorithm.base64.Base64Blocks(),
            new org.riscv.intrinsics.algorithm.loops.JavaLoops(),
        };
    }

    private Catalog() {}

    /** Those whose stubs the agent makes at every start. */
    public static List<Algorithm> atStart() {
        return List.of(AT_START);
    }

    /** Those whose stubs it makes once a program has used them. */
    public static List<Algorithm> onFirstUse() {
        return List.of(Later.ALL);
    }

    public static List<Algorithm> algorithms() {
        List<Algorithm> all = new ArrayList<>(atStart());
        all.addAll(onFirstUse());
        return all;
    }

    public static List<Intrinsic> intrinsics() {
        return intrinsicsOf(algorithms());
    }

    /** Those of a JDK that need not be the running one. */
    public static List<Intrinsic> intrinsicsIn(int jdk) {
        return algorithms().stream().flatMap(one -> one.intrinsicsIn(jdk).stream()).toList();
    }

    public static List<Intrinsic> intrinsicsOf(List<Algorithm> algorithms) {
        List<Intrinsic> intrinsics = new ArrayList<>();
        for (Algorithm algorithm : algorithms) {
            intrinsics.addAll(algorithm.intrinsics());
        }
        return intrinsics;
    }

    public static List<Intrinsic> intrinsicsOfAnyJdk() {
        return algorithms().stream().flatMap(one -> one.intrinsicsOfAnyJdk().stream()).toList();
    }

    /** HotSpot's names of the intrinsics that the tools may switch off, each with its group. */
    public static Map<String, String> switches() {
        Map<String, String> groups = new LinkedHashMap<>();
        intrinsicsOfAnyJdk().stream()
                .filter(one -> !one.isShared() && one.isInHotSpot())
                .forEach(one -> groups.put(one.hotSpotName(), one.group()));
        return groups;
    }

    /** Those of the names that every build of a JDK knows. */
    public static List<String> switchesIn(int jdk) {
        return intrinsicsIn(jdk).stream()
                .filter(one -> !one.isShared() && one.isInHotSpot() && !one.mayBeMissingIn(jdk))
                .map(Intrinsic::hotSpotName)
                .toList();
    }

    /** Each stub, with the intrinsics that call it. They share its flag and its contracts. */
    public static Map<Stub, List<Intrinsic>> stubs() {
        return stubsOf(algorithms());
    }

    public static Map<Stub, List<Intrinsic>> stubsOf(List<Algorithm> algorithms) {
        Map<Stub, List<Intrinsic>> stubs = new LinkedHashMap<>();
        for (Intrinsic intrinsic : intrinsicsOf(algorithms)) {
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
        for (Algorithm algorithm : algorithms()) {
            if (algorithm.intrinsics().contains(intrinsic)) {
                return algorithm;
            }
        }
        throw new IllegalArgumentException(intrinsic + " is not in the catalog");
    }
}
