package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Runs a kernel where a snippet calls the native method that stands for it. */
final class KernelCallPlugin extends OwnPlugin {
    private final Contract contract;
    private final Kernels kernels;

    KernelCallPlugin(String name, Contract contract, Kernels kernels) {
        super(name, parametersOf(contract));
        this.contract = contract;
        this.kernels = kernels;
    }

    private static Type[] parametersOf(Contract contract) {
        List<Type> types = new ArrayList<>();
        for (Argument argument : contract.arguments()) {
            types.addAll(
                    argument.isBuffer()
                            ? List.of(Object.class, long.class)
                            : List.of(argument.width().type()));
        }
        return types.toArray(new Type[0]);
    }

    @Override
    public boolean execute(
            GraphBuilderContext context,
            ResolvedJavaMethod callee,
            @Nullable Receiver none,
            ValueNode[] values) {
        Iterator<ValueNode> next = List.of(values).iterator();
        List<Passed> passed = new ArrayList<>();
        boolean writes = false;
        for (Argument argument : contract.arguments()) {
            passed.add(new Passed(next.next(), argument.isBuffer() ? next.next() : null));
            writes |= argument.isWritten();
        }
        KernelNode node =
                new KernelNode(kernels.code(contract), writes, passed.toArray(new Passed[0]));
        replaceCall(context, callee, node);
        return true;
    }
}
