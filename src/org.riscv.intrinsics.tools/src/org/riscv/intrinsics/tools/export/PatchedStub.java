package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Addition;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.hotspot.StubAdapter;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One of C2's stubs, for all classes of CPU. */
record PatchedStub(Algorithm algorithm, List<Intrinsic> callers, List<Variant> variants) {
    /**
     * Those that hold the named kernels, or with no names all. HotSpot has one flag for several
     * stubs, so all that share one come together.
     *
     * @param profiles the best first. Each takes the named kernels that run on it, and else its
     *     own.
     */
    static List<PatchedStub> of(int jdk, List<Kernel> named, boolean all, List<Profile> profiles) {
        List<PatchedStub> stubs = new ArrayList<>();
        for (Algorithm algorithm : Catalog.algorithms()) {
            Stream.concat(
                            algorithm.intrinsicsIn(jdk).stream(),
                            IntrinsicEdits.additionOf(algorithm).map(Addition::intrinsic).stream())
                    .filter(one -> one.binding().stub().isPresent())
                    .collect(
                            groupingBy(
                                    one -> one.binding().stub().orElseThrow(),
                                    LinkedHashMap::new,
                                    toList()))
                    .values()
                    .forEach(callers -> stubs.add(new PatchedStub(algorithm, callers, List.of())));
        }
        for (Kernel kernel : named) {
            if (!kernel.dialect().isEmpty()
                    || stubs.stream().noneMatch(stub -> stub.holds(kernel))) {
                throw new ToolException(kernel + " fits none of the stubs of JDK " + jdk);
            }
        }
        Set<String> flags =
                stubs.stream()
                        .filter(stub -> all || named.stream().anyMatch(stub::holds))
                        .map(stub -> stub.flag().name())
                        .collect(toSet());
        List<PatchedStub> chosen =
                stubs.stream()
                        .filter(stub -> flags.contains(stub.flag().name()))
                        .map(stub -> stub.generated(named, profiles))
                        .toList();
        return chosen.stream().map(stub -> stub.agreeingWith(chosen)).toList();
    }

    private boolean holds(Kernel kernel) {
        return binding().contracts().contains(kernel.contract());
    }

    private PatchedStub generated(List<Kernel> named, List<Profile> profiles) {
        List<Variant> made = new ArrayList<>();
        for (Profile profile : profiles) {
            List<Kernel> kernels =
                    binding().stubKernels(profile.cpu()).stream()
                            .map(own -> preferred(own, named, profile.cpu()))
                            .toList();
            if (!kernels.isEmpty()) {
                made.add(
                        Variant.of(
                                profile,
                                kernels,
                                cpu -> ExportedStub.code(binding(), kernels, cpu)));
            }
        }
        return new PatchedStub(algorithm, callers, made);
    }

    /**
     * A name picks the stub. It also picks the kernel only if no CPU would, as for a cipher by
     * tables, and never where that would change the form of a cache.
     */
    private static Kernel preferred(Kernel own, List<Kernel> named, Cpu cpu) {
        return named.stream()
                .filter(one -> one.contract().equals(own.contract()) && one.runsOn(cpu))
                .filter(one -> Catalog.sharingCacheWith(one.contract()).isEmpty())
                .filter(
                        one ->
                                Profile.all().stream()
                                        .noneMatch(
                                                any ->
                                                        one.contract()
                                                                .pick(any.cpu(), true)
                                                                .orElse(own)
                                                                .name()
                                                                .equals(one.name())))
                .findFirst()
                .orElse(own);
    }

    /** Stubs that share a cache must all take the variant of one profile, or none of it. */
    private PatchedStub agreeingWith(List<PatchedStub> all) {
        List<Contract> partners = Catalog.sharingCacheWith(binding().contract());
        List<Variant> theirs =
                all.stream()
                        .filter(other -> partners.contains(other.binding().contract()))
                        .flatMap(other -> other.variants.stream())
                        .toList();
        List<Variant> agreed = new ArrayList<>();
        for (Variant own : variants) {
            agreed.add(
                    theirs.stream()
                            .filter(one -> one.madeFor().name().equals(own.madeFor().name()))
                            .reduce(own, (sum, one) -> sum.alsoNeeding(one.needs())));
        }
        return new PatchedStub(algorithm, callers, Variant.distinct(agreed));
    }

    Binding binding() {
        return StubAdapter.widest(callers);
    }

    String routine() {
        return binding().stub().orElseThrow().routine();
    }

    Flag flag() {
        return callers.getFirst().flag();
    }

    /** The name of its algorithm's folder. */
    String family() {
        return algorithm.getClass().getPackageName().replaceAll(".*\\.", "");
    }

    /** The most that it takes of a blob. */
    int room() {
        return variants.stream().mapToInt(one -> one.code().link().bytes().length).max().orElse(0)
                + 3 * Table.ALIGNMENT;
    }
}
