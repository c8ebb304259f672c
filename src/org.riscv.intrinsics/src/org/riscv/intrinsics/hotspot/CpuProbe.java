package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.asm.XReg.A0;
import static org.riscv.intrinsics.asm.XReg.A1;
import static org.riscv.intrinsics.asm.XReg.A2;
import static org.riscv.intrinsics.asm.XReg.A3;
import static org.riscv.intrinsics.asm.XReg.A4;
import static org.riscv.intrinsics.asm.XReg.A7;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.cpu.Core;

import java.util.Set;

/**
 * Finds out what the CPU under this JVM has, for both modes and for the tools on a board. JVMCI's
 * own feature set is empty on riscv64.
 */
public final class CpuProbe {
    /** The system property that names extensions in place of the probed ones. */
    public static final String PROPERTY = "rvi.cpu";

    private static final int SYS_HWPROBE = 258;
    private static final int KEY_VENDOR = 0;
    private static final int KEY_ARCHITECTURE = 1;
    private static final int KEY_EXTENSIONS = 4;
    private static final int KEY_MISALIGNED = 5;
    private static final int PAIR_BYTES = 16;

    /** Runs machine code in this process. The tools have other means for that than the product. */
    public interface Runner {
        /** Calls the code as a C function with no arguments. */
        long run(byte[] function) throws Declined;
    }

    private final Runner runner;
    private final Board board;

    /** For a JVM that has opened to the product what it needs. */
    public CpuProbe() throws Declined {
        this(new NativeRunner());
    }

    public CpuProbe(Runner runner) throws Declined {
        this.runner = runner;
        this.board =
                new Board(
                        System.getProperty("os.version", ""),
                        CpuInfo.read(),
                        hwprobe(KEY_EXTENSIONS),
                        hwprobe(KEY_MISALIGNED));
    }

    /** The CPU that this JVM generates code for. It says so if that leaves vectors unused. */
    public static Cpu cpu(UserOptions options) throws Declined {
        CpuChoice choice = new CpuProbe().choose(options, System.getProperty(PROPERTY));
        if (choice.warning() != null) {
            Log.warn(choice.warning());
        }
        return choice.cpu();
    }

    public Board board() {
        return board;
    }

    /**
     * See {@link CpuChoice#of}. VLEN is always the hardware's, because kernels are right at one
     * VLEN only.
     */
    public CpuChoice choose(UserOptions options, @Nullable String isa) throws Declined {
        CpuChoice choice = CpuChoice.of(board, options, isa);
        Cpu cpu =
                choice.cpu().withCore(Core.withIds(hwprobe(KEY_VENDOR), hwprobe(KEY_ARCHITECTURE)));
        return new CpuChoice(
                cpu.has(Extension.V) ? cpu.withVlen(readVlen()) : cpu, choice.warning());
    }

    /** What all harts have in common for this key, or {@link Board#UNKNOWN}. */
    private long hwprobe(int key) throws Declined {
        Assembler asm = assembler();
        asm.addi(SP, SP, -PAIR_BYTES);
        asm.li(A0, key);
        asm.sd(A0, SP, 0);
        asm.mv(A0, SP);
        asm.li(A1, 1);
        asm.li(A2, 0);
        asm.li(A3, 0);
        asm.li(A4, 0);
        asm.li(A7, SYS_HWPROBE);
        asm.ecall();
        // The status is negative if Linux lacks the call, and the key if it lacks the key.
        asm.ld(A1, SP, 0);
        asm.or(A0, A0, A1);
        asm.srai(A0, A0, Long.SIZE - 1);
        asm.ld(A1, SP, Long.BYTES);
        asm.or(A0, A0, A1);
        asm.addi(SP, SP, PAIR_BYTES);
        return run(asm);
    }

    private int readVlen() throws Declined {
        Assembler asm = assembler();
        asm.csrr(A0, Assembler.CSR_VLENB);
        return Byte.SIZE * (int) run(asm);
    }

    private static Assembler assembler() {
        return new Assembler(new Cpu(Set.of(), 0, false));
    }

    private long run(Assembler asm) throws Declined {
        asm.ret();
        return runner.run(asm.code().link().bytes());
    }

    private static final class NativeRunner implements Runner {
        @Override
        public long run(byte[] function) throws Declined {
            return Native.call(Native.loadCode(function));
        }
    }
}
