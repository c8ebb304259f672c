package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;
import org.riscv.intrinsics.tools.model.llvm.LlvmMca;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A CPU to run on, as {@code --cpu} names it.
 *
 * @param model what gives its cycles; without one there are only counts
 */
public record Profile(String name, Cpu cpu, Optional<CycleModel> model) {
    private static final String BITS = "_zba_zbb_zbc_zbs";
    private static final String CRYPTO = "_zvbb_zvbc_zvkb_zvkg_zvkned_zvknhb";
    private static final String TIMING = "_zkt_zvkt";
    private static final String P670 = "rv64gcv_zba_zbb_zbs" + CRYPTO + TIMING + "_zvl128b";
    private static final String K3 = "rv64gcv" + BITS + CRYPTO + TIMING + "_zvl256b";
    private static final String NATIVE = "native";
    private static final int MAX_EMULATED_VLEN = 1024;

    private static final List<Profile> NAMED =
            List.of(
                    named("rv64gc", "rv64gc", false, "U74"),
                    named("u74", "rv64gc_zba_zbb", false, "U74"),
                    named("p550", "rv64gc_zba_zbb", false, "P550"),
                    named("k230", "rv64gcv" + BITS + "_zvl128b", true, "C908"),
                    named("k1", "rv64gcv" + BITS + TIMING + "_zvl256b", true, "X60"),
                    named("p670", P670, true, "P670"),
                    named("k3", K3, true, "X100"));

    /** By core. LLVM 22 has no model of the C908, and the X100 gets the nearest. */
    private static final Map<String, String> LLVM_MODELS =
            Map.of(
                    "U74",
                    "sifive-u74",
                    "P550",
                    "sifive-p550",
                    "X60",
                    "spacemit-x60",
                    "P670",
                    "sifive-p670",
                    "X100",
                    "sifive-p670");

    /** The named profiles, from the plainest CPU to the richest. */
    public static List<Profile> all() {
        return NAMED;
    }

    /** The named profiles whose CPU passes a test. */
    public static List<Profile> where(Predicate<Cpu> test) {
        return NAMED.stream().filter(profile -> test.test(profile.cpu)).toList();
    }

    /** The real CPU on a riscv64 host, and elsewhere k1. */
    public static Profile standard() {
        return Host.isRiscv64() ? realCpu() : parse("k1");
    }

    /** A profile's name or an ISA string, in either letter case. */
    public static Profile parse(String text) {
        String given = text.strip().toLowerCase(Locale.ROOT);
        if (!given.startsWith("rv") || given.equals("rv64gc")) {
            return Names.pick("CPU", given, NAMED, Profile::name);
        }
        Cpu cpu;
        try {
            cpu = Cpu.parse(given);
        } catch (IllegalArgumentException e) {
            List<String> names = NAMED.stream().map(Profile::name).toList();
            String hint = Names.unknown("CPU", given, names).getMessage();
            throw new ToolException(e.getMessage() + "\n  " + hint, e);
        }
        if (cpu.vlen() > MAX_EMULATED_VLEN && !Host.isRiscv64()) {
            throw new ToolException("QEMU emulates a VLEN of at most " + MAX_EMULATED_VLEN);
        }
        boolean leavesVlenOpen = cpu.has(Extension.V) && !given.contains("zvl");
        if (leavesVlenOpen && Host.isRiscv64() && RealCpu.get().has(Extension.V)) {
            cpu = cpu.withVlen(RealCpu.get().vlen());
        }
        return new Profile(given, cpu, modelOf(cpu));
    }

    public boolean has(Extension extension) {
        return cpu.has(extension) || (extension == Extension.ZVKB && cpu.has(Extension.ZVBB));
    }

    /** Whether this is the CPU of a riscv64 host, as opposed to one that is played. */
    public boolean isNative() {
        return name.equals(NATIVE);
    }

    /** The same CPU with vector registers of another width, and hence with no model. */
    public Profile withVlen(int vlen) {
        Cpu changed = cpu.withVlen(vlen);
        return vlen == cpu.vlen() ? this : new Profile(changed.isa(), changed, Optional.empty());
    }

    /** Whether a model of this name is one of llvm-mca's. */
    public static boolean isLlvmModel(String name) {
        return LLVM_MODELS.containsValue(name);
    }

    /** How a sentence says that models of these names, all of one sort, gave its cycles. */
    public static String modelledBy(List<String> names) {
        String manner =
                isLlvmModel(names.getFirst()) ? "by llvm-mca as " : "on the description of the ";
        return "Cycles are modelled " + manner + String.join(", ", names) + ", not measured.";
    }

    /** With llvm-mca's model of its core, if there is one. */
    public Profile withLlvm() {
        return new Profile(
                name, cpu, model.map(core -> LLVM_MODELS.get(core.name())).map(LlvmMca::new));
    }

    public Profile withCore(SimulatedCore core) {
        int vlen = core.core().get(Dimension.VLEN);
        if (cpu.has(Extension.V) && vlen != cpu.vlen()) {
            throw new ToolException(
                    "%s has a VLEN of %d, and the %s one of %d"
                            .formatted(name, cpu.vlen(), core.name(), vlen));
        }
        return new Profile(name, cpu, Optional.of(core));
    }

    /** The value of QEMU's {@code -cpu}. Its rv64 has several extensions unless told otherwise. */
    public String qemuCpu() {
        List<String> parts = new ArrayList<>();
        parts.add("rv64,zfa=false,zawrs=false,zicboz=false");
        for (Extension extension : Extension.values()) {
            parts.add(extension.isaName() + "=" + has(extension));
        }
        if (has(Extension.V)) {
            parts.add("vlen=" + cpu.vlen());
        }
        if (cpu.core().equals("P550")) {
            parts.add("mvendorid=0x489,marchid=0x8000000000000008");
        }
        return String.join(",", parts);
    }

    /** JVM options that tell what QEMU cannot: it always claims fast misaligned access. */
    public List<String> jvmOptions() {
        return cpu.fastMisaligned() || isNative()
                ? List.of()
                : List.of(
                        "-XX:+AvoidUnalignedAccesses",
                        "-XX:+UnlockDiagnosticVMOptions",
                        "-XX:-UseUnalignedAccesses");
    }

    @Override
    public String toString() {
        return name;
    }

    private static Profile named(String name, String isa, boolean fastMisaligned, String core) {
        Cpu cpu = Cpu.parse(isa).withFastMisaligned(fastMisaligned);
        // Only a core that its extensions would not suggest needs naming.
        cpu = Core.nameFor(cpu).equals(core) ? cpu : cpu.withCore(core);
        return new Profile(name, cpu, Optional.of(SimulatedCore.named(core)));
    }

    private static Optional<CycleModel> modelOf(Cpu cpu) {
        return NAMED.stream()
                .filter(profile -> forKernels(profile.cpu).equals(forKernels(cpu)))
                .filter(profile -> profile.cpu.vlen() == cpu.vlen())
                .findFirst()
                .flatMap(Profile::model);
    }

    private static List<Extension> forKernels(Cpu cpu) {
        return cpu.extensions().stream().filter(Extension::isForKernels).toList();
    }

    private static Profile realCpu() {
        Cpu cpu = RealCpu.get();
        return new Profile(
                NATIVE,
                cpu,
                cpu.core().isEmpty()
                        ? modelOf(cpu)
                        : Optional.of(SimulatedCore.named(Core.nameFor(cpu))));
    }
}
