package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.cpu.Core;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * Generates the machine code of one {@link Contract} for the CPUs that have certain extensions.
 *
 * <p>The code starts at its first instruction and ends by running past its last, so that it can be
 * a Graal LIR op as well as the body of a function. A kernel object holds no state.
 */
public abstract class Kernel {
    private final String name;
    private final Contract contract;
    private final Set<Extension> needs;

    protected Kernel(String name, Contract contract, Extension... needs) {
        this.name = name;
        this.contract = contract;
        this.needs = Set.of(needs);
    }

    public final String name() {
        return name;
    }

    public final Contract contract() {
        return contract;
    }

    /** The extensions without which it can't run. */
    public final Set<Extension> needs() {
        return needs;
    }

    /** The further extensions that it uses on a CPU that has them. */
    public Set<Extension> mayUse() {
        return Set.of();
    }

    /**
     * Whether, at every length, keys and data reach no branch, no address, and no operand that Zkt
     * and Zvkt leave out. Lengths, alignment and block counters are public.
     */
    public boolean isConstantTime() {
        return false;
    }

    /**
     * The name of another form in which it wants an argument, if it does. The argument's
     * description says what that is. C2 passes only the usual form, so such a kernel is in no stub.
     */
    public String dialect() {
        return "";
    }

    /**
     * Whether it can run there. Override it to ask for more than extensions, such as a least VLEN.
     */
    public boolean runsOn(Cpu cpu) {
        return cpu.extensions().containsAll(needs);
    }

    /** Emits the code. */
    protected abstract void emit(KernelAssembler asm);

    /**
     * What runs in its place on a core whose VLEN is not the one that the code was made for. It is
     * generated for the least VLEN, and must be right at all. By default it is the best scalar
     * kernel that makes the same promises. A kernel may name itself, and heed {@link
     * KernelAssembler#isFallback}.
     *
     * @param cpu has only the extensions that this kernel has declared
     */
    protected Kernel fallback(Cpu cpu) {
        for (Kernel other : contract.kernels()) {
            if (!other.declared().contains(Extension.V)
                    && other.runsOn(cpu)
                    && other.dialect().equals(dialect())
                    && (other.isConstantTime() || !isConstantTime())) {
                return other;
            }
        }
        throw new AssemblyException(name + " has no fallback for another VLEN");
    }

    /** Generates the code with every parameter at its default. */
    public final KernelCode generate(Cpu cpu) {
        return generate(cpu, Map.of(), false);
    }

    /**
     * Generates the code. It is assembled for {@code cpu} less the extensions that the kernel has
     * not declared, so that it can't use them. It is fast at the CPU's VLEN, and right at any.
     *
     * @param settings values for some of the parameters that the generator declares
     * @param keepOrigins whether each instruction notes its line of Java
     */
    public final KernelCode generate(Cpu cpu, Map<String, Integer> settings, boolean keepOrigins) {
        if (!runsOn(cpu)) {
            throw new AssemblyException(name + " does not run on " + cpu.isa());
        }
        KernelAssembler own =
                assemble(cpu.withCore(Core.nameFor(cpu)), settings, keepOrigins, false);
        if (!own.needsFallback()) {
            return own.finish(this);
        }
        Cpu narrowest = own.cpu().withVlen(Cpu.MIN_VLEN);
        Kernel other = fallback(narrowest);
        return VlenGuard.around(
                own.finish(this),
                other.assemble(narrowest, Map.of(), keepOrigins, true).finish(other));
    }

    private KernelAssembler assemble(
            Cpu cpu, Map<String, Integer> settings, boolean keepOrigins, boolean isFallback) {
        KernelAssembler asm =
                new KernelAssembler(
                        contract, cpu.restrictedTo(declared()), settings, keepOrigins, isFallback);
        emit(asm);
        return asm;
    }

    private Set<Extension> declared() {
        Set<Extension> declared = EnumSet.noneOf(Extension.class);
        declared.addAll(needs);
        declared.addAll(mayUse());
        return declared;
    }

    @Override
    public final String toString() {
        return name;
    }
}
