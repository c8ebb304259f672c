package org.riscv.intrinsics.tools.model.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Assembles with llvm-mc, and compresses only what is written so. */
final class Assembled {
    private static final Pattern ENCODING = Pattern.compile("encoding: \\[(.*)]");

    private Assembled() {}

    static List<Integer> of(List<String> lines) {
        String text =
                lines.stream()
                        .map(
                                line ->
                                        (line.startsWith("c.")
                                                        ? ".option rvc\n"
                                                        : ".option norvc\n")
                                                + line)
                        .collect(Collectors.joining("\n"));
        String out =
                Command.of(Toolchain.llvm("llvm-mc"), "-triple=riscv64", "-show-encoding")
                        .with(
                                "-mattr=+m,+a,+d,+c,+v,+zba,+zbb,+zbc,+zbs,+zbkb,+zcb,+zicond,+zvbb,+zvbc,+zvkg,+zvkned,+zvknhb")
                        .input(text.getBytes(UTF_8))
                        .capture()
                        .orThrow()
                        .out();
        return ENCODING.matcher(out)
                .results()
                .map(
                        bytes ->
                                List.of(bytes.group(1).split(",")).reversed().stream()
                                        .mapToInt(Integer::decode)
                                        .reduce(0, (word, next) -> word << 8 | next))
                .toList();
    }
}
