package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;

import java.util.List;

/** A slot in HotSpot's {@code StubRoutines}, with the C signature that C2 calls it by. */
public final class Stub {
    private final String routine;
    private final List<Argument> parameters;
    private String ownStubNeeds = "";
    private boolean oftenEmpty;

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

    /** Says that HotSpot fills the slot whenever the flag is on, with code that needs another. */
    public Stub ownStubNeeds(String flag) {
        ownStubNeeds = flag;
        return this;
    }

    public String ownStubNeeds() {
        return ownStubNeeds;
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
