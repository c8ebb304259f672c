package org.riscv.intrinsics.asm;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * What code is generated for.
 *
 * @param vlen the exact bits in a vector register, or 0 without V; code may be right at this length
 *     only
 * @param fastMisaligned whether misaligned scalar accesses may be used; vector elements are always
 *     aligned
 * @param core the name of its core, which only affects the order of instructions; empty if unknown
 */
public record Cpu(Set<Extension> extensions, int vlen, boolean fastMisaligned, String core) {
    public static final int MIN_VLEN = 128;
    public static final int MAX_VLEN = 65536;

    public Cpu {
        EnumSet<Extension> sorted = EnumSet.noneOf(Extension.class);
        sorted.addAll(extensions);
        extensions = Collections.unmodifiableSet(sorted);
        if (!sorted.contains(Extension.V)) {
            for (Extension extension : sorted) {
                if (extension.isVector()) {
                    throw new IllegalArgumentException(extension.isaName() + " needs v");
                }
            }
            vlen = 0;
        } else if (vlen < MIN_VLEN || vlen > MAX_VLEN || Integer.bitCount(vlen) != 1) {
            String range = "from " + MIN_VLEN + " to " + MAX_VLEN;
            throw new IllegalArgumentException(
                    "VLEN must be a power of two " + range + ", not " + vlen);
        }
    }

    public Cpu(Set<Extension> extensions, int vlen, boolean fastMisaligned) {
        this(extensions, vlen, fastMisaligned, "");
    }

    /**
     * Reads an ISA string such as {@code rv64gcv_zba_zbb_zvl512b}.
     *
     * @throws IllegalArgumentException if it is malformed
     * @see IsaString
     */
    public static Cpu parse(String isa) {
        return IsaString.parse(isa);
    }

    /** The ISA string that {@link #parse} reads back as this CPU. */
    public String isa() {
        StringBuilder isa = new StringBuilder(has(Extension.V) ? "rv64gcv" : "rv64gc");
        if (fastMisaligned) {
            isa.append('_').append(IsaString.MISALIGNED);
        }
        for (Extension extension : extensions) {
            if (extension != Extension.V) {
                isa.append('_').append(extension.isaName());
            }
        }
        return has(Extension.V) ? isa + "_zvl" + vlen + "b" : isa.toString();
    }

    public boolean has(Extension extension) {
        return extensions.contains(extension);
    }

    /** The bytes in a vector register. */
    public int vlenb() {
        return vlen / Byte.SIZE;
    }

    /** The elements in a register group of this type. */
    public int vlmax(VType type) {
        return vlen * type.lmul().eighths() / 8 / type.sew().bits();
    }

    /** This CPU without the extensions that are not in {@code allowed}. */
    public Cpu restrictedTo(Set<Extension> allowed) {
        Set<Extension> kept = EnumSet.noneOf(Extension.class);
        for (Extension extension : extensions) {
            if (allowed.contains(extension)
                    && (allowed.contains(Extension.V) || !extension.isVector())) {
                kept.add(extension);
            }
        }
        return new Cpu(kept, vlen, fastMisaligned, core);
    }

    public Cpu withVlen(int bits) {
        return new Cpu(extensions, bits, fastMisaligned, core);
    }

    public Cpu withFastMisaligned(boolean fast) {
        return new Cpu(extensions, vlen, fast, core);
    }

    public Cpu withCore(String name) {
        return new Cpu(extensions, vlen, fastMisaligned, name);
    }
}
