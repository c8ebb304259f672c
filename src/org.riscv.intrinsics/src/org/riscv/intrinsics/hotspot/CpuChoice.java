package org.riscv.intrinsics.hotspot;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Declined;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The CPU to generate code for.
 *
 * @param warning why its vector unit goes unused, if it does without the user's having asked
 */
public record CpuChoice(Cpu cpu, @Nullable String warning) {
    /** How a user tells HotSpot, and so us, that an old Linux has the fix for vector state. */
    public static final List<String> VECTORS_ARE_SAFE =
            List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+UseRVV");

    /**
     * What the board reports, or else what {@code isa} names, less what the user's options forbid
     * and what is unsafe on this Linux. VLEN is left to the caller.
     */
    static CpuChoice of(Board board, UserOptions options, @Nullable String isa) throws Declined {
        Cpu cpu = options.restrict(isa == null ? board.cpu() : named(isa, board));
        String lacking = board.lacking(cpu);
        if (!lacking.isEmpty()) {
            throw new Declined("-Drvi.cpu names what Linux reports this CPU to lack: " + lacking);
        }
        if (!cpu.has(Extension.V) || !board.corruptsVectors() || options.isOn("UseRVV")) {
            return new CpuChoice(cpu, null);
        }
        return new CpuChoice(
                cpu.restrictedTo(EnumSet.complementOf(EnumSet.of(Extension.V))),
                "vector kernels are off: Linux before 6.8.5 can corrupt vector registers after a"
                        + " signal, and this is "
                        + board.linux()
                        + "; if it has the fix, add "
                        + String.join(" ", VECTORS_ARE_SAFE));
    }

    /**
     * The string chooses among kernels. For the rest, such as Zkt, only the board's word counts.
     */
    private static Cpu named(String isa, Board board) throws Declined {
        Cpu named;
        try {
            named = Cpu.parse(isa);
        } catch (IllegalArgumentException e) {
            throw new Declined("-Drvi.cpu: " + e.getMessage());
        }
        Cpu reported = board.cpu();
        Set<Extension> extensions = EnumSet.noneOf(Extension.class);
        for (Extension extension : Extension.values()) {
            if ((extension.isForKernels() ? named : reported).has(extension)) {
                extensions.add(extension);
            }
        }
        return Board.cpuWith(extensions, named.fastMisaligned());
    }
}
