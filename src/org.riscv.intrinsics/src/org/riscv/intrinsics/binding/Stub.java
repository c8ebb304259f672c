package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.List;

/** A slot in HotSpot's {@code StubRoutines}, with the C signature that C2 calls it by. */
public final class Stub {
    private final String routine;
    private final List<Argument> parameters;
    private String ownStubNeeds = "";
    private boolean oftenEmpty;
    private boolean asFast;
    private boolean brief;

    /**
     * Describes one, as {@code library_call.cpp} has it.
     *
     * @param routine the accessor, whose field has the same name after an underscore
     * @param parameters what arrives in a0 and up: arguments of the contract, and any others
     */
    public Stub(String routine, Argument... parameters) {
        this.routine = routine;
        this.parameters = List.of(parameters);
    }

    /** One that takes just a contract's arguments. */
    public static Stub like(Contract contract, String routine) {
        return new Stub(routine, contract.arguments().toArray(new Argument[0]));
    }

    /** Says that HotSpot fills the slot whenever the flag is on, with code that needs another. */
    public Stub ownStubNeeds(String flag) {
        ownStubNeeds = flag;
        return this;
    }

    public String ownStubNeeds() {
        return ownStubNeeds;
    }

    /** Says that where HotSpot fills the slot, our kernels would be no faster by the model. */
    public Stub asFastInHotSpot() {
        asFast = true;
        return this;
    }

    public boolean isAsFastInHotSpot() {
        return asFast;
    }

    /** Says that C2's code of the JDK's own method is done before JNI has reached it. */
    public Stub tooBriefForJni() {
        brief = true;
        return this;
    }

    public boolean isTooBriefForJni() {
        return brief;
    }

    /** Says that the JDK often calls it with a length of 0, so that it should return at once. */
    public Stub oftenEmpty() {
        oftenEmpty = true;
        return this;
    }

    public boolean isOftenEmpty() {
        return oftenEmpty;
    }

    public String routine() {
        return routine;
    }

    public List<Argument> parameters() {
        return parameters;
    }

    public XReg registerOf(Argument parameter) {
        return XReg.of(XReg.A0.number() + parameters.indexOf(parameter));
    }

    @Override
    public String toString() {
        return routine;
    }
}
