package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.harness.Quirk;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The runs that a build goes through, in order. */
public enum Stage {
    /** The bare body on every case, between guard pages. */
    PLAIN(Quirk.POISONED_LANES),

    /** The function, with each of its accesses judged. */
    TRACED(Quirk.HALVED_VL),

    /**
     * The function on several secrets for each case, which must not show in its timing or its
     * stack.
     */
    SECRETS(Quirk.POISONED_LANES);

    private final Quirk quirk;

    Stage(Quirk quirk) {
        this.quirk = quirk;
    }

    Set<Quirk> quirks(Cpu cpu) {
        return quirk.appliesTo(cpu) ? Set.of(quirk) : Set.of();
    }

    /** The cases that are run for one, to be compared with the first. */
    List<Case> variants(Case original) {
        if (this != SECRETS) {
            return List.of(original);
        }
        Content content = original.content();
        long seed = content.secretSeed();
        List<Case> variants = new ArrayList<>();
        for (Fill fill : List.of(Fill.RANDOM, Fill.RANDOM, Fill.ZEROS, Fill.ONES)) {
            variants.add(original.with(content.withSecrets(fill, seed++)));
        }
        return List.copyOf(variants);
    }
}
