package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A function's code for one class of CPU.
 *
 * @param madeFor the profile whose kernels and schedule it has
 * @param needs the least CPU that is to take it
 */
record Variant(Profile madeFor, Cpu needs, List<Kernel> kernels, Code code) {
    /** The best first. The last runs on any CPU. */
    static List<Profile> profiles() {
        return Stream.of("k3", "p670", "k1", "k230", "u74", "rv64gc").map(Profile::parse).toList();
    }

    /**
     * What it uses, and what tells its class of core from the others: the VLEN, and Zvbb, which so
     * far only cores have that run out of order.
     */
    static Variant of(Profile profile, List<Kernel> kernels, Function<Cpu, Code> generator) {
        Cpu cpu = profile.cpu();
        Set<Extension> marks = EnumSet.of(Extension.V, Extension.ZVBB);
        marks.retainAll(cpu.extensions());
        Variant variant =
                new Variant(
                        profile, new Cpu(marks, cpu.vlen(), false), kernels, generator.apply(cpu));
        return variant.alsoNeeding(Needs.of(generator, cpu));
    }

    Variant alsoNeeding(Cpu more) {
        Set<Extension> all = EnumSet.noneOf(Extension.class);
        all.addAll(needs.extensions());
        all.addAll(more.extensions());
        return new Variant(
                madeFor,
                new Cpu(all, needs.vlen(), needs.fastMisaligned() || more.fastMisaligned()),
                kernels,
                code);
    }

    boolean suits(Cpu cpu) {
        return cpu.extensions().containsAll(needs.extensions())
                && (!needs.has(Extension.V) || needs.vlen() == cpu.vlen())
                && (cpu.fastMisaligned() || !needs.fastMisaligned());
    }

    /** Without those whose own CPU would get the same bytes from a later one. */
    static List<Variant> distinct(List<Variant> all) {
        List<Variant> kept = new ArrayList<>();
        for (Variant variant : all.reversed()) {
            Optional<Variant> next =
                    kept.stream().filter(one -> one.suits(variant.madeFor.cpu())).findFirst();
            if (next.isEmpty()
                    || !Arrays.equals(
                            next.get().code.link().bytes(), variant.code.link().bytes())) {
                kept.addFirst(variant);
            }
        }
        return kept;
    }

    /** For use in a name. */
    String suffix() {
        return Identifiers.snakeCase(madeFor.name());
    }
}
