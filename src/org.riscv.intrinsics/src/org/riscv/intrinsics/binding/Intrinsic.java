package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;

/** One of HotSpot's intrinsics that this project implements. It is set up where it is declared. */
public final class Intrinsic {
    private final String hotSpotName;
    private final String group;
    private final Flag flag;
    private final List<Binding> bindings = new ArrayList<>();
    private final List<Contract> ownContracts = new ArrayList<>();
    private final List<JdkMethod> hooks = new ArrayList<>();
    private List<Intrinsic> parts = List.of();
    private boolean shared;
    private boolean inHotSpot = true;
    private int firstInC1 = Integer.MAX_VALUE;
    private int first = Jdk.OLDEST;
    private int last = Integer.MAX_VALUE;
    private int firstWithSlot = Jdk.OLDEST;
    private boolean backported;
    private List<JdkMethod> interpretedCallers = List.of();

    /**
     * Describes one.
     *
     * @param hotSpotName the name in {@code -XX:DisableIntrinsic} and in the log
     * @param group the short name that switches it off in a study
     * @param binding that of the method which HotSpot knows by this name
     */
    public Intrinsic(String hotSpotName, String group, Flag flag, Binding binding) {
        this.hotSpotName = hotSpotName;
        this.group = group;
        this.flag = flag;
        bindings.add(binding);
        hooks.add(binding.method());
    }

    /** Has Graal replace one more method, by one of the algorithm's own plugins. */
    public Intrinsic alsoHookedAt(JdkMethod method) {
        hooks.add(method);
        return this;
    }

    /** Has Graal replace one more method. */
    public Intrinsic alsoBinding(Binding binding) {
        bindings.add(binding);
        hooks.add(binding.method());
        return this;
    }

    /** Names a contract that only the algorithm's own code calls, for the bulk of the work. */
    public Intrinsic mainlyBy(Contract contract) {
        ownContracts.add(contract);
        return this;
    }

    /** Names the intrinsics whose work it does. They switch it off, and stand in for it. */
    public Intrinsic madeOf(Intrinsic... others) {
        parts = List.of(others);
        return this;
    }

    /** Says that HotSpot has it for other algorithms too, so the tools never switch it off. */
    public Intrinsic shared() {
        shared = true;
        return this;
    }

    /** Says that HotSpot does not know its name, and names the one that switches it off. */
    public Intrinsic onlyInGraal(Intrinsic switchedWith) {
        inHotSpot = false;
        return madeOf(switchedWith);
    }

    /** Says that no JDK before this one has its method, or has it in this form. */
    public Intrinsic since(int jdk) {
        first = jdk;
        return this;
    }

    /** Says that no JDK after this one has. */
    public Intrinsic until(int jdk) {
        last = jdk;
        return this;
    }

    /** Says that it came to the oldest JDK in an update. */
    public Intrinsic backported() {
        backported = true;
        return this;
    }

    /** Says that the flag must stay off before this JDK, so that only JNI leads to the stub. */
    public Intrinsic slotSince(int jdk) {
        firstWithSlot = jdk;
        return this;
    }

    /** Says that from this JDK on C1 calls the stub too, with C2's arguments. */
    public Intrinsic inC1Since(int jdk) {
        firstInC1 = jdk;
        return this;
    }

    /**
     * Says that the interpreter has it too, and names the methods that call it. Each of them calls
     * this intrinsic or another that names the same method.
     */
    public Intrinsic alsoInInterpreter(JdkMethod... callers) {
        interpretedCallers = List.of(callers);
        return this;
    }

    public String hotSpotName() {
        return hotSpotName;
    }

    public String group() {
        return group;
    }

    public Flag flag() {
        return flag;
    }

    public Binding binding() {
        return bindings.getFirst();
    }

    public List<Binding> bindings() {
        return bindings;
    }

    /** The JDK's methods that mode {@code graal} replaces for it. */
    public List<JdkMethod> hooks() {
        return hooks;
    }

    /** The contracts of its kernels, the main one first. */
    public List<Contract> contracts() {
        List<Contract> contracts = new ArrayList<>(ownContracts);
        for (Binding binding : bindings) {
            contracts.addAll(binding.contracts());
        }
        return contracts;
    }

    public List<Intrinsic> parts() {
        return parts;
    }

    public boolean isShared() {
        return shared;
    }

    public boolean isInHotSpot() {
        return inHotSpot;
    }

    public boolean isIn(int jdk) {
        return first <= jdk && jdk <= last;
    }

    /** Whether some builds of a JDK that has it do not. */
    public boolean mayBeMissingIn(int jdk) {
        return backported && jdk < Jdk.USUAL;
    }

    public boolean hasSlotIn(int jdk) {
        return inHotSpot && jdk >= firstWithSlot;
    }

    public boolean isInC1() {
        return Jdk.RUNNING >= firstInC1;
    }

    public List<JdkMethod> interpretedCallers() {
        return interpretedCallers;
    }

    @Override
    public String toString() {
        return hotSpotName;
    }
}
