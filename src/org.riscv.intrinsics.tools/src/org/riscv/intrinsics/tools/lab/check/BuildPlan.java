package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The builds that checking a kernel for some CPUs takes, with no code checked twice. */
public final class BuildPlan {
    /** A build, and the kernels that its CPU picks to work on the same state. */
    public record Entry(KernelBuild build, List<Kernel> partners) {}

    private record Identity(ByteBuffer code, int vlen, List<String> partners) {}

    static final List<Integer> VLENS = List.of(128, 256, 512, 1024);

    private BuildPlan() {}

    /**
     * Each CPU at its own VLEN and then at the others. Of equal code the first is kept, so CPUs
     * that forbid misaligned access go first.
     */
    public static List<Entry> of(Kernel kernel, List<Cpu> cpus) {
        Map<Identity, Entry> distinct = new LinkedHashMap<>();
        Map<Cpu, ByteBuffer> generated = new HashMap<>();
        List<Cpu> able = new ArrayList<>();
        for (Cpu cpu : cpus.stream().sorted(Comparator.comparing(Cpu::fastMisaligned)).toList()) {
            able.add(cpu);
            VLENS.forEach(vlen -> able.add(cpu.withVlen(vlen)));
        }
        able.removeIf(cpu -> !kernel.runsOn(cpu));
        for (Cpu cpu : able) {
            Entry entry = new Entry(new KernelBuild(kernel, cpu), partners(kernel, cpu));
            Cpu seen = asSeenBy(kernel, cpu);
            ByteBuffer code =
                    generated.computeIfAbsent(seen, unused -> entry.build().machineCode());
            List<String> partners = entry.partners().stream().map(Kernel::name).toList();
            distinct.putIfAbsent(new Identity(code, seen.vlen(), partners), entry);
        }
        return List.copyOf(distinct.values());
    }

    /** The named profiles, and the plainest and richest CPUs that the kernel can tell apart. */
    public static List<Cpu> everyCpuFor(Kernel kernel) {
        List<Cpu> cpus = new ArrayList<>(Profile.all().stream().map(Profile::cpu).toList());
        Cpu richest = new Cpu(EnumSet.allOf(Extension.class), Cpu.MIN_VLEN, false);
        Cpu plainest = richest.restrictedTo(kernel.needs());
        cpus.addAll(List.of(plainest, plainest.withFastMisaligned(true), richest));
        return cpus;
    }

    public static List<Kernel> partners(Kernel kernel, Cpu cpu) {
        List<Kernel> picked =
                Catalog.sharingCacheWith(kernel.contract()).stream()
                        .flatMap(contract -> contract.pick(cpu, false).stream())
                        .toList();
        List<Kernel> others =
                picked.stream().filter(other -> !other.name().equals(kernel.name())).toList();
        return others.size() < picked.size() ? others : List.of();
    }

    private static Cpu asSeenBy(Kernel kernel, Cpu cpu) {
        Set<Extension> declared = new HashSet<>(kernel.needs());
        declared.addAll(kernel.mayUse());
        return cpu.restrictedTo(declared);
    }
}
