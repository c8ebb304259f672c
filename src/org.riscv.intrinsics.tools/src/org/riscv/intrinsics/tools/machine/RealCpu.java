package org.riscv.intrinsics.tools.machine;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CpuChoice;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.tools.guest.CodeMemory;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.lang.management.ManagementFactory;

/** The CPU of a riscv64 host, as the product's own probe finds it from this JVM. */
public final class RealCpu {
    private static @Nullable Cpu found;

    private RealCpu() {}

    /** The product's probe, in a JVM that has opened none of the JDK's insides for it. */
    public static CpuProbe probe() throws Declined {
        return new CpuProbe(RealCpu::run);
    }

    /** What a JVM with the same options as this one, from its environment, generates code for. */
    static synchronized Cpu get() {
        if (found == null) {
            var options = new UserOptions(ManagementFactory.getRuntimeMXBean().getInputArguments());
            try {
                CpuChoice choice = probe().choose(options, null);
                if (choice.warning() != null) {
                    Progress.say(choice.warning() + " to JAVA_TOOL_OPTIONS");
                }
                found = choice.cpu();
            } catch (Declined e) {
                throw failure(e);
            }
        }
        return found;
    }

    /** Refuses to run as a profile whose code would be illegal here. */
    static void requireAbleToPlay(Profile profile) {
        try {
            String lacking = probe().board().lacking(profile.cpu());
            if (!lacking.isEmpty()) {
                throw new ToolException(
                        "--cpu %s names what Linux reports this CPU to lack: %s"
                                .formatted(profile, lacking));
            }
        } catch (Declined e) {
            throw failure(e);
        }
    }

    private static long run(byte[] function) throws Declined {
        try {
            return CodeMemory.call(CodeMemory.load(function));
        } catch (IOException e) {
            throw new Declined(String.valueOf(e.getMessage()));
        }
    }

    private static ToolException failure(Declined cause) {
        return new ToolException("cannot probe the CPU: " + cause.getMessage(), cause);
    }
}
