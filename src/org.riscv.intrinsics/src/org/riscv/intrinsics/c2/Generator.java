package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;

/**
 * Generates each stub's kernels once. While a program waits for them, a second thread works through
 * the list from its far end.
 */
final class Generator implements Runnable {
    private final SequencedMap<String, Once> kernels = new LinkedHashMap<>();

    private static final class Once {
        private final Kernel kernel;
        private final Cpu cpu;
        private @Nullable KernelCode code;

        Once(Kernel kernel, Cpu cpu) {
            this.kernel = kernel;
            this.cpu = cpu;
        }

        synchronized KernelCode code() {
            if (code == null) {
                code = kernel.generate(cpu);
            }
            return code;
        }
    }

    Generator(Cpu cpu, UserOptions options, Collection<List<Intrinsic>> stubs) {
        for (List<Intrinsic> callers : stubs) {
            for (Intrinsic intrinsic : callers) {
                try {
                    options.requireEnabled(intrinsic);
                    for (Kernel kernel : intrinsic.binding().stubKernels(cpu)) {
                        kernels.putIfAbsent(kernel.name(), new Once(kernel, cpu));
                    }
                } catch (Declined ignored) {
                    // The installer logs that.
                }
            }
        }
    }

    KernelCode code(Kernel kernel) {
        return Objects.requireNonNull(kernels.get(kernel.name())).code();
    }

    @Override
    public void run() {
        try {
            for (Once kernel : kernels.sequencedValues().reversed()) {
                kernel.code();
            }
        } catch (RuntimeException | OutOfMemoryError ignored) {
            // The installer meets the same failure, and reports it.
        }
    }
}
