package org.riscv.intrinsics.tools.lab;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.lab.cost.BrokenKernelException;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;

/** What the lab's commands have in common. */
abstract class LabCommand implements Callable<Integer> {
    static final String CPU_HELP =
            "rv64gc, u74, p550, k230, k1, p670, k3, or an ISA string. Default: k1, or else the"
                    + " first that the kernel runs on.";

    static final String CPU_OR_ALL_HELP = CPU_HELP + "%nOr all.";

    @Spec CommandSpec spec;

    /** The kernels that the command knows. */
    List<Kernel> catalog = Catalog.kernels();

    /** Does the work, and gives the exit status. */
    abstract int run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        try {
            return run();
        } catch (BrokenKernelException | AssemblyException e) {
            spec.commandLine().getErr().println("rvi: " + e.getMessage());
            return 1;
        }
    }

    final Targets targets() {
        return new Targets(catalog);
    }

    final void print(String text) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(text.stripTrailing());
        out.flush();
    }
}
