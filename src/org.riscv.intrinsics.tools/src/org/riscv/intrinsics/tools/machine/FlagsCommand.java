package org.riscv.intrinsics.tools.machine;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code rvi flags}. */
@Command(name = "flags", description = "Print a mode's JVM options, one a line, for java @file.")
public final class FlagsCommand implements Runnable {
    @Mixin private final CpuOption cpu = new CpuOption();
    @Mixin private final ModeOptions mode = new ModeOptions();

    @Override
    public void run() {
        for (String flag : mode.apply(RiscvJvm.on(cpu.profile(), mode.mode())).flags()) {
            System.out.println(quoted(flag));
        }
    }

    /** Quotes for an argument file, and only where needed, so that a shell can use the rest. */
    static String quoted(String flag) {
        if (flag.chars().noneMatch(c -> Character.isWhitespace(c) || "#'\"".indexOf(c) >= 0)) {
            return flag;
        }
        return '"' + flag.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}
