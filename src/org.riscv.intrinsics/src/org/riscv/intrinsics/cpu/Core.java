package org.riscv.intrinsics.cpu;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A core's pipeline, as its description has it. The scheduler and the simulator both read it. */
public final class Core {
    /** Those whose descriptions lie beside this class. */
    public static final List<String> NAMES = List.of("U74", "P550", "C908", "X60", "P670", "X100");

    private static final Map<String, Core> KNOWN = new HashMap<>();

    // Filled by CoreFile.
    String name = "";
    final int[] dimensions = new int[Dimension.values().length];
    final List<Unit> units = new ArrayList<>();
    final @Nullable Rule[] rules = new Rule[Kind.values().length];
    @Nullable Accuracy accuracy;

    /** Something that instructions take turns at. */
    public record Unit(String name, int copies) {}

    /** The sizes of its errors on published figures of hand-written code, in percent. */
    public record Accuracy(int figures, int median, int greatest) {}

    Core() {}

    /** One of {@link #NAMES}. */
    public static synchronized Core named(String name) {
        Core core = KNOWN.get(name);
        if (core == null) {
            String file = name.toLowerCase(Locale.ROOT) + ".core";
            try (InputStream text =
                    Objects.requireNonNull(Core.class.getResourceAsStream(file), file)) {
                core = parse(file, new String(text.readAllBytes(), StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            KNOWN.put(name, core);
        }
        return core;
    }

    /**
     * Reads a description.
     *
     * @throws IllegalArgumentException with the line that is at fault
     */
    public static Core parse(String file, String text) {
        return new CoreFile(file).parse(text);
    }

    /** The name of the core with these values of mvendorid and marchid, or else an empty one. */
    public static String withIds(long vendor, long architecture) {
        long number = architecture ^ Long.MIN_VALUE;
        if (vendor == 0x489) {
            return number == 7 ? "U74" : number == 8 ? "P550" : "";
        }
        if (vendor == 0x710) {
            return number == 0x58000001 ? "X60" : number == 0x58000002 ? "X100" : "";
        }
        return vendor == 0x5b7 && number == 0x09140d00 ? "C908" : "";
    }

    /**
     * The name of the core that a CPU's code is scheduled for. That is its own if it is known and
     * has the vector unit that is needed, and otherwise the likeliest.
     */
    public static String nameFor(Cpu cpu) {
        boolean isScalar = cpu.core().equals("U74") || cpu.core().equals("P550");
        if (!cpu.core().isEmpty() && !(isScalar && cpu.has(Extension.V))) {
            return cpu.core();
        }
        if (!cpu.has(Extension.V)) {
            return "U74";
        }
        boolean isNarrow = cpu.vlen() == Cpu.MIN_VLEN;
        if (cpu.has(Extension.ZVBB)) {
            return isNarrow ? "P670" : "X100";
        }
        return isNarrow ? "C908" : "X60";
    }

    public String name() {
        return name;
    }

    public int get(Dimension dimension) {
        return dimensions[dimension.ordinal()];
    }

    public boolean isInOrder() {
        return get(Dimension.WINDOW) == 0;
    }

    public List<Unit> units() {
        return Collections.unmodifiableList(units);
    }

    public Optional<Accuracy> accuracy() {
        return Optional.ofNullable(accuracy);
    }

    /** Whether a kind has a rule of its own, and not its parent's. */
    public boolean describes(Kind kind) {
        return rules[kind.ordinal()] != null;
    }

    /** There is one for every kind, but for the vector ones on a core with no VLEN. */
    public Rule rule(Kind kind) {
        for (Kind like = kind; like != null; like = like.parent) {
            Rule rule = rules[like.ordinal()];
            if (rule != null) {
                return rule;
            }
        }
        throw new IllegalArgumentException("the " + name + " has no rule for " + kind);
    }
}
