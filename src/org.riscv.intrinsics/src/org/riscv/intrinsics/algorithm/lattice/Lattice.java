package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * What the bindings of ML-KEM and ML-DSA share. The JDK passes whole arrays of its own, and ignores
 * the result.
 */
abstract class Lattice extends Algorithm {
    Lattice(Intrinsic... intrinsics) {
        super(intrinsics);
    }

    /**
     * The method's parameters are the contract's arguments, and perhaps then the JDK's twiddles,
     * which no kernel uses.
     */
    static Binding binding(
            String className, String name, String routine, Contract contract, boolean hasTwiddles) {
        List<Argument> parameters = new ArrayList<>(contract.arguments());
        if (hasTwiddles) {
            parameters.add(Argument.input("zetas", parameters.getFirst().width()));
        }
        StringJoiner declared = new StringJoiner(", ", "static int " + name + "(", ")");
        for (Argument one : parameters) {
            declared.add(one.width().type().getName() + (one.isBuffer() ? "[] " : " ") + one);
        }
        Binding binding = new Binding(contract, new JdkMethod(className, declared.toString()));
        for (Argument one : parameters) {
            Source source =
                    one.isBuffer() ? Source.array(one.name()) : Source.parameter(one.name());
            binding.pass(
                    one, contract.arguments().contains(one) ? source : Source.unused(one.name()));
        }
        return binding.returning(Source.constant(1))
                .through(new Stub(routine, parameters.toArray(new Argument[0])))
                .checkedByCallers();
    }

    @Override
    public final boolean sharesKernels() {
        return true;
    }
}
