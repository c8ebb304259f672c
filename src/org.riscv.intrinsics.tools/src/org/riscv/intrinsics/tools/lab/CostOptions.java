package org.riscv.intrinsics.tools.lab;

import org.riscv.intrinsics.tools.lab.cost.Sample;
import org.riscv.intrinsics.tools.lab.cost.Setting;
import org.riscv.intrinsics.tools.machine.ModelOption;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.util.List;

/** The options that say which calls are costed, as a picocli mixin. */
final class CostOptions {
    static final List<Integer> USUAL_SIZES = List.of(64, 1024, 16384);

    @Option(
            names = "--sizes",
            split = ",",
            paramLabel = "BYTES",
            description = "The bytes in a call, rounded up to whole blocks.")
    List<Integer> sizes = List.of();

    @Option(
            names = "--key-bits",
            paramLabel = "BITS",
            description = "The size of a key, where there is a choice. Default: 128.")
    int keyBits = 128;

    @Option(
            names = "--offset",
            paramLabel = "N",
            description = "The address of input and output, modulo 16. Default: 0.")
    int offset;

    @Mixin ModelOption model;

    Setting setting() {
        return new Setting(keyBits, offset);
    }

    List<Integer> sizesOr(List<Integer> usual) {
        for (int size : sizes) {
            if (size < 1 || size > Sample.MAX_SIZE) {
                throw new ToolException(
                        "a size must be from 1 to " + Sample.MAX_SIZE + " bytes, not " + size);
            }
        }
        return sizes.isEmpty() ? usual : sizes;
    }
}
