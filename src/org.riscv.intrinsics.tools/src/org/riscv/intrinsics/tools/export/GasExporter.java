package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.apache.commons.text.WordUtils;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Format {@code gas}: for each kernel a {@code .S} file with one C function, and its header. */
final class GasExporter implements Exporter {
    @Override
    public List<Kernel> all(Cpu cpu) {
        return Catalog.kernels().stream().filter(kernel -> kernel.runsOn(cpu)).toList();
    }

    @Override
    public List<SourceFile> export(List<Kernel> kernels, Cpu cpu) {
        List<SourceFile> files = new ArrayList<>();
        for (Kernel kernel : kernels) {
            Cpu needs = Needs.of(target -> kernel.generate(target).code(), cpu);
            String symbol = "rvi_" + Identifiers.snakeCase(kernel.name());
            String about = about(kernel, cpu, needs);
            Code code = kernel.generate(cpu).asFunction();
            String header =
                    header(
                            symbol,
                            kernel.contract(),
                            """
                            /* The VLEN that the function is made for, or 0 if it uses no vector instruction. */
                            #define %s_VLEN %d

                            """
                                    .formatted(symbol.toUpperCase(Locale.ROOT), needs.vlen()));
            files.add(new SourceFile(symbol + ".S", about + GasFunction.of(symbol, code, needs)));
            files.add(new SourceFile(symbol + ".h", about + header));
        }
        return files;
    }

    private static String about(Kernel kernel, Cpu cpu, Cpu needs) {
        List<String> lines = new ArrayList<>();
        lines.add("Kernel " + kernel + ", generated for " + cpu.isa() + ".");
        lines.add("Needs " + Needs.inWords(needs) + ".");
        if (needs.has(Extension.V)) {
            lines.add(
                    "It is made for a VLEN of " + needs.vlen() + ", and may be slow at any other.");
        }
        return about(
                lines,
                kernel.contract(),
                kernel.dialect().isEmpty() ? "" : ", in dialect " + kernel.dialect());
    }

    /** A comment of these lines, and then the contract. */
    static String about(List<String> first, Contract contract, String dialect) {
        List<String> lines = new ArrayList<>(first);
        lines.add("Contract " + contract + dialect + ": " + contract.about());
        for (Argument argument : contract.arguments()) {
            String name = Identifiers.snakeCase(argument.name());
            lines.add("- " + name + ": " + ContractWords.of(argument, contract));
        }
        return lines.stream()
                .map(line -> WordUtils.wrap(line, 92, "\n *     ", false))
                .collect(joining("\n * ", "/*\n * ", "\n */\n\n"));
    }

    static String header(String symbol, Contract contract, String macros) {
        return """
        #ifndef %1$s_H
        #define %1$s_H

        #include <stdint.h>

        %2$s#ifdef __cplusplus
        extern "C" {
        #endif

        %3$s;

        #ifdef __cplusplus
        }
        #endif

        #endif
        """
                .formatted(symbol.toUpperCase(Locale.ROOT), macros, prototype(symbol, contract));
    }

    private static String prototype(String symbol, Contract contract) {
        String result = contract.returnsInt() ? "int32_t " : "void ";
        return contract.arguments().stream()
                .map(argument -> type(argument) + Identifiers.snakeCase(argument.name()))
                .collect(joining(", ", result + symbol + "(", ")"));
    }

    private static String type(Argument argument) {
        if (argument.isBuffer()) {
            return argument.isWritten() ? "void *" : "const void *";
        }
        return "int" + argument.width().bytes() * Byte.SIZE + "_t ";
    }
}
