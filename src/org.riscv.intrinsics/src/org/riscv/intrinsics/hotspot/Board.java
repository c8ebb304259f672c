package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.StringJoiner;

/**
 * What Linux reports of the CPU. An extension is present, absent, or one that this Linux is too old
 * to know.
 */
public final class Board {
    /** In place of an answer from {@code riscv_hwprobe}, which came with Linux 6.4. */
    static final long UNKNOWN = -1;

    private static final int MISALIGNED_MASK = 7;
    private static final int MISALIGNED_FAST = 3;
    private static final int MISALIGNED_UNSUPPORTED = 4;

    /** Linux 6.5 learnt these and V, and 6.8 all the others. */
    private static final Set<Extension> EARLY =
            EnumSet.of(Extension.ZBA, Extension.ZBB, Extension.ZBS);

    private final String linux;
    private final CpuInfo cpuInfo;
    private final long extensionBits;
    private final long misaligned;
    private final Set<Extension> present = EnumSet.noneOf(Extension.class);

    /**
     * {@code /proc/cpuinfo} adds to the answer of {@code riscv_hwprobe}, since vendors teach new
     * extensions to one or the other. Where the latter answers at all, it has the last word on V.
     */
    Board(String linux, CpuInfo cpuInfo, long extensionBits, long misalignedBits) {
        this.linux = linux;
        this.cpuInfo = cpuInfo;
        this.extensionBits = extensionBits;
        this.misaligned = misalignedBits & MISALIGNED_MASK;
        present.addAll(cpuInfo.extensions());
        if (extensionBits != UNKNOWN) {
            present.remove(Extension.V);
            for (Extension extension : Extension.values()) {
                if ((extensionBits >> hwprobeBit(extension) & 1) != 0) {
                    present.add(extension);
                }
            }
        }
        if (cpuInfo.hasDraftVectors()) {
            present.remove(Extension.V);
        }
    }

    /** Where {@code riscv_hwprobe} reports an extension, under its key {@code IMA_EXT_0}. */
    public static int hwprobeBit(Extension extension) {
        return switch (extension) {
            case V -> 2;
            case ZBA -> 3;
            case ZBB -> 4;
            case ZBS -> 5;
            case ZBC -> 7;
            case ZKT -> 16;
            case ZICOND -> 35;
            case ZVBB -> 17;
            case ZVBC -> 18;
            case ZVKB -> 19;
            case ZVKG -> 20;
            case ZVKNED -> 21;
            case ZVKNHB -> 23;
            case ZVKT -> 26;
        };
    }

    /** The release, as {@code uname -r} prints it. */
    public String linux() {
        return linux;
    }

    /** What is reported as present, at the least VLEN. */
    public Cpu cpu() {
        return cpuWith(present, misaligned == MISALIGNED_FAST);
    }

    /** A CPU of the least VLEN. Without V, it has none of the other vector extensions. */
    static Cpu cpuWith(Set<Extension> extensions, boolean fastMisaligned) {
        return new Cpu(EnumSet.allOf(Extension.class), Cpu.MIN_VLEN, fastMisaligned)
                .restrictedTo(extensions);
    }

    /** The names of what kernels for {@code cpu} may use but is reported as absent, if any. */
    public String lacking(Cpu cpu) {
        StringJoiner names = new StringJoiner(" ");
        for (Extension extension : cpu.extensions()) {
            if (extension.isForKernels() && isAbsent(extension)) {
                names.add(extension.isaName());
            }
        }
        if (cpu.fastMisaligned() && misaligned == MISALIGNED_UNSUPPORTED) {
            names.add("zicclsm");
        }
        return names.toString();
    }

    /**
     * Linux before 6.8.5 can corrupt vector registers on return from a signal, so HotSpot leaves V
     * off there unless it is asked for. A release that can't be read counts as such a one.
     */
    boolean corruptsVectors() {
        return isBefore(6, 8, 5);
    }

    private boolean isAbsent(Extension extension) {
        if (present.contains(extension) || (extensionBits == UNKNOWN && cpuInfo.isEmpty())) {
            return false;
        }
        if (extension == Extension.V) {
            return extensionBits != UNKNOWN || cpuInfo.hasDraftVectors() || !cpuInfo.hasLetterV();
        }
        if (extension.isVector() && isAbsent(Extension.V)) {
            return true;
        }
        return knowsAll() || (EARLY.contains(extension) && !isBefore(6, 5, 0));
    }

    /** A vendor's older Linux that reports one of 6.8's extensions has been taught them all. */
    private boolean knowsAll() {
        Set<Extension> late = EnumSet.copyOf(present);
        late.removeAll(EARLY);
        late.remove(Extension.V);
        boolean lateBits =
                extensionBits != UNKNOWN && extensionBits >>> hwprobeBit(Extension.ZBC) != 0;
        return !isBefore(6, 8, 0) || lateBits || !late.isEmpty();
    }

    private boolean isBefore(int... release) {
        int[] version = new int[release.length];
        int part = 0;
        for (int i = 0; i < linux.length() && part < version.length; i++) {
            char letter = linux.charAt(i);
            if (letter >= '0' && letter <= '9') {
                version[part] = 10 * version[part] + (letter - '0');
            } else {
                part = letter == '.' ? part + 1 : version.length;
            }
        }
        return Arrays.compare(version, release) < 0;
    }
}
