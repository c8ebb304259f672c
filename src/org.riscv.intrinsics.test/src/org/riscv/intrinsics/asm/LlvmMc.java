package org.riscv.intrinsics.asm;

import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** llvm-mc, as the judge of encodings. */
final class LlvmMc {
    private static final String FEATURES =
            "-mattr=+m,+a,+v,+zba,+zbb,+zbc,+zbs,+zvbb,+zvbc,+zvkg,+zvkned,+zvknhb";
    private static final Pattern ENCODING =
            Pattern.compile("encoding: \\[0x(..),0x(..),0x(..),0x(..)]");
    private static final Pattern ERROR = Pattern.compile("(?m)^<stdin>:(\\d+):\\d+: error");

    private LlvmMc() {}

    /** The word of each line, all of which must be instructions that it accepts. */
    static List<Integer> encode(List<String> lines) {
        return ENCODING.matcher(run(lines).orThrow().out())
                .results()
                .map(
                        bytes ->
                                Integer.parseUnsignedInt(
                                        bytes.group(4)
                                                + bytes.group(3)
                                                + bytes.group(2)
                                                + bytes.group(1),
                                        16))
                .toList();
    }

    /** The lines that it refuses. */
    static Set<String> refused(List<String> lines) {
        return ERROR.matcher(run(lines).err())
                .results()
                .map(error -> lines.get(Integer.parseInt(error.group(1)) - 1))
                .collect(Collectors.toSet());
    }

    private static Outcome run(List<String> lines) {
        return Command.of(Toolchain.llvm("llvm-mc"), "-triple=riscv64", FEATURES, "-show-encoding")
                .input(String.join("\n", lines).getBytes(StandardCharsets.UTF_8))
                .capture();
    }
}
