package org.riscv.intrinsics.tools.lab;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.lab.cost.BrokenKernelException;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns the kernel names and the {@code --cpu} of a command line into kernels and CPUs. */
record Targets(List<Kernel> catalog) {
    /** What {@code --cpu} takes for every profile. */
    static final String ALL = "all";

    /** A kernel, and a profile that it runs on. */
    record Target(Kernel kernel, Profile profile) {

        Target on(UnaryOperator<Profile> change) {
            return new Target(kernel, change.apply(profile));
        }

        KernelCode generate() {
            try {
                return kernel.generate(profile.cpu());
            } catch (AssemblyException e) {
                throw new BrokenKernelException(kernel, "can't be generated: " + e.getMessage());
            }
        }
    }

    /** Whether either mode picks the kernel. */
    static boolean isPicked(Kernel kernel, Cpu cpu) {
        return Stream.of(false, true)
                .flatMap(forStub -> kernel.contract().pick(cpu, forStub).stream())
                .anyMatch(picked -> picked.name().equals(kernel.name()));
    }

    /** The named kernels, or with no name all. */
    List<Kernel> kernels(List<String> names) {
        List<Kernel> named = Names.pickAll("kernel", names, catalog, Kernel::name);
        return names.isEmpty() ? catalog : named;
    }

    /**
     * The named kernels, or all that run on the CPU. With no CPU given, a named kernel that doesn't
     * run on the standard one gets the first that it does run on.
     */
    List<Target> select(List<String> names, @Nullable String cpu) {
        List<Profile> profiles = profiles(cpu);
        List<Target> targets = new ArrayList<>();
        for (Kernel kernel : kernels(names)) {
            List<Profile> able = profiles.stream().filter(one -> kernel.runsOn(one.cpu())).toList();
            if (able.isEmpty() && !names.isEmpty()) {
                able = List.of(fallback(kernel, cpu));
            }
            able.forEach(profile -> targets.add(new Target(kernel, profile)));
        }
        if (targets.isEmpty()) {
            throw new ToolException("no kernel runs on " + profiles.getFirst());
        }
        return targets;
    }

    /** One kernel on one CPU. */
    Target single(String name, @Nullable String cpu) {
        if (isAll(cpu)) {
            throw new ToolException("this command takes one CPU, not all");
        }
        return select(List.of(name), cpu).getFirst();
    }

    static List<Profile> profiles(@Nullable String cpu) {
        if (cpu == null) {
            return List.of(Profile.standard());
        }
        return isAll(cpu) ? Profile.all() : List.of(Profile.parse(cpu));
    }

    static boolean isAll(@Nullable String cpu) {
        return ALL.equalsIgnoreCase(cpu);
    }

    /** The name of a profile, or else the ISA string. */
    static String nameOf(Cpu cpu) {
        List<Profile> named = Profile.where(cpu::equals);
        return named.isEmpty() ? cpu.isa() : named.getFirst().name();
    }

    private static Profile fallback(Kernel kernel, @Nullable String cpu) {
        List<Profile> able = Profile.where(kernel::runsOn);
        if (cpu != null || able.isEmpty()) {
            String where = cpu == null ? "any profile" : cpu;
            String others = "it runs on " + StringUtils.join(able, ", ");
            String advice = able.isEmpty() ? "name a CPU by its ISA string" : others;
            throw new ToolException(kernel + " does not run on " + where + "; " + advice);
        }
        return able.getFirst();
    }
}
