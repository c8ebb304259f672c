package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.OptionalLong;
import java.util.Set;

/** Finds out what the CPU under this JVM has. JVMCI's own feature set is empty on riscv64. */
public final class CpuProbe {
    private static final int SYS_HWPROBE = 258;
    private static final int KEY_EXTENSIONS = 4;
    private static final int KEY_MISALIGNED = 5;
    private static final int MISALIGNED_MASK = 7;
    private static final int MISALIGNED_FAST = 3;

    private static final int[] SAFE_LINUX = {6, 8, 5};

    private CpuProbe() {}

    /**
     * The CPU to generate code for: the probed one or that of {@code -Drvi.cpu}, less what the
     * user's options forbid. VLEN is always the hardware's, because kernels are right at one VLEN
     * only.
     */
    public static Cpu cpu(UserOptions options) throws Declined {
        String override = System.getProperty("rvi.cpu");
        Cpu cpu = options.restrict(override == null ? probe(options) : parse(override));
        return cpu.has(Extension.V) ? cpu.withVlen(readVlen()) : cpu;
    }

    private static Cpu parse(String isa) throws Declined {
        try {
            return Cpu.parse(isa);
        } catch (IllegalArgumentException e) {
            throw new Declined("-Drvi.cpu: " + e.getMessage());
        }
    }

    /**
     * {@code riscv_hwprobe} came with Linux 6.4 and learnt most extensions in 6.8, so {@code
     * /proc/cpuinfo} adds to its answer. Where it answers at all, it has the last word on V.
     */
    private static Cpu probe(UserOptions options) {
        Set<Extension> extensions = CpuInfo.extensions(readCpuInfo());
        OptionalLong bits = hwprobe(KEY_EXTENSIONS);
        if (bits.isPresent()) {
            extensions.remove(Extension.V);
            for (Extension extension : Extension.values()) {
                if ((bits.getAsLong() >> hwprobeBit(extension) & 1) != 0) {
                    extensions.add(extension);
                }
            }
        }
        if (corruptsVectors(System.getProperty("os.version", "")) && !options.isOn("UseRVV")) {
            extensions.remove(Extension.V);
        }
        boolean fast = (hwprobe(KEY_MISALIGNED).orElse(0) & MISALIGNED_MASK) == MISALIGNED_FAST;
        return new Cpu(EnumSet.allOf(Extension.class), Cpu.MIN_VLEN, fast).restrictedTo(extensions);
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
            case ZVBB -> 17;
            case ZVBC -> 18;
            case ZVKB -> 19;
            case ZVKG -> 20;
            case ZVKNED -> 21;
            case ZVKNHB -> 23;
            case ZVKT -> 26;
        };
    }

    /**
     * Linux before 6.8.5 can corrupt vector registers on return from a signal, so HotSpot leaves V
     * off there unless it is asked for. A release that can't be read counts as such a one.
     */
    static boolean corruptsVectors(String linuxRelease) {
        int[] version = new int[SAFE_LINUX.length];
        int part = 0;
        for (int i = 0; i < linuxRelease.length() && part < version.length; i++) {
            char letter = linuxRelease.charAt(i);
            if (letter >= '0' && letter <= '9') {
                version[part] = 10 * version[part] + (letter - '0');
            } else {
                part = letter == '.' ? part + 1 : version.length;
            }
        }
        return Arrays.compare(version, SAFE_LINUX) < 0;
    }

    /** What all harts have in common for this key, if the kernel knows it. */
    private static OptionalLong hwprobe(int key) {
        long pair = Native.UNSAFE.allocateMemory(2 * Long.BYTES);
        try {
            Native.UNSAFE.putLong(pair, key);
            boolean known =
                    Native.syscall(SYS_HWPROBE, pair, 1) == 0 && Native.UNSAFE.getLong(pair) == key;
            return known
                    ? OptionalLong.of(Native.UNSAFE.getLong(pair + Long.BYTES))
                    : OptionalLong.empty();
        } finally {
            Native.UNSAFE.freeMemory(pair);
        }
    }

    private static String readCpuInfo() {
        try (InputStream in = new FileInputStream("/proc/cpuinfo")) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }

    private static int readVlen() throws Declined {
        Assembler asm = new Assembler(new Cpu(Set.of(), 0, false));
        asm.csrr(XReg.A0, Assembler.CSR_VLENB);
        asm.ret();
        return Byte.SIZE * (int) Native.call(Native.loadCode(asm.code().link().bytes()));
    }
}
