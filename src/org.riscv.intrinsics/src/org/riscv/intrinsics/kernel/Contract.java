package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;
import java.util.Optional;

/**
 * What a kernel computes. Several kernels, for different CPUs, share one contract.
 *
 * <p>Argument {@code i} arrives in register a{@code i}. A kernel reads and writes no byte outside
 * its buffers, and with a length of 0 it writes nothing.
 */
public abstract class Contract {
    private final String name;
    private final int unit;
    private final String about;
    private final List<Argument> arguments;

    /**
     * Describes one.
     *
     * @param unit what every length is a multiple of; with no length, the bytes of one call, or if
     *     it {@link #isSized}, the least step of its size
     * @param about what it does, for the docs and the C header
     */
    protected Contract(String name, int unit, String about, Argument... arguments) {
        this.name = name;
        this.unit = unit;
        this.about = about;
        this.arguments = List.of(arguments);
    }

    /** Its kernels, fastest first: a CPU gets the first that runs on it. */
    public abstract List<Kernel> kernels();

    /** Whether the user's options let a CPU pick this one of its kernels. */
    public boolean allows(Kernel kernel) {
        return true;
    }

    /** Whether a kernel chooses how much of its output to write, and returns that. */
    public boolean returnsBytesMade() {
        return false;
    }

    public final String name() {
        return name;
    }

    public final int unit() {
        return unit;
    }

    public final String about() {
        return about;
    }

    public final List<Argument> arguments() {
        return arguments;
    }

    /** The first argument in this role. */
    public final Optional<Argument> find(Argument.Role role) {
        for (Argument argument : arguments) {
            if (argument.role() == role) {
                return Optional.of(argument);
            }
        }
        return Optional.empty();
    }

    /** The buffer whose elements an argument counts. */
    public final Optional<Argument> countedBy(Argument counter) {
        for (Argument argument : arguments) {
            if (argument.counter() == counter) {
                return Optional.of(argument);
            }
        }
        return Optional.empty();
    }

    public final boolean hasLength() {
        return arguments.contains(Argument.LENGTH);
    }

    /** Whether, with no length, other arguments say how large its buffers are. */
    public final boolean isSized() {
        for (Argument argument : arguments) {
            if (argument.span() != null) {
                return true;
            }
        }
        return false;
    }

    public final boolean hasSecrets() {
        return arguments.stream().anyMatch(one -> one.secrecy() == Argument.Secrecy.SECRET);
    }

    /** How its output may overlap its data. */
    public final Argument.Overlap overlap() {
        Optional<Argument> output = find(Argument.Role.OUTPUT);
        return output.isPresent() ? output.get().overlap() : Argument.Overlap.NONE;
    }

    /** Whether the kernel leaves an {@code int}, sign-extended, in a0. */
    public boolean returnsInt() {
        return returnsBytesMade() || find(Argument.Role.SUM).isPresent();
    }

    public final XReg registerOf(Argument argument) {
        return XReg.of(XReg.A0.number() + arguments.indexOf(argument));
    }

    /** The best kernel for this CPU; for a stub, among those of no {@link Kernel#dialect}. */
    public final Optional<Kernel> pick(Cpu cpu, boolean forStub) {
        for (Kernel kernel : kernels()) {
            if (kernel.runsOn(cpu) && allows(kernel) && (!forStub || kernel.dialect().isEmpty())) {
                return Optional.of(kernel);
            }
        }
        return Optional.empty();
    }

    @Override
    public final String toString() {
        return name;
    }
}
