package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Hands out registers by name. It never gives out sp, gp, tp, the frame pointer or x23, which holds
 * HotSpot's current thread; that leaves 26 integer registers.
 */
@SuppressWarnings("ReferenceEquality") // A holder is one taking, not a number and a name.
public final class RegisterPool {
    /** Registers that cost nothing to use come first, and HotSpot's heap base x27 comes last. */
    private static final int[] ORDER = {
        5, 6, 7, 28, 29, 30, 31, 17, 16, 15, 14, 13, 12, 11, 10, 1, 9, 18, 19, 20, 21, 22, 24, 25,
        26, 27
    };

    private static final int COUNT = 32;

    /** So many integer registers count as spare even if they have to be saved. */
    private static final int LEAST_SPARE = 4;

    /** What holds each register, by number. Every register of a group has the same holder. */
    private final @Nullable Reg[] integers = new Reg[COUNT];

    private final @Nullable Reg[] vectors = new Reg[COUNT];

    /** A bit for each integer register that has been given out. */
    private int everTaken;

    /** Whether the pool ever gives out this register. */
    public static boolean isAvailable(XReg register) {
        for (int number : ORDER) {
            if (number == register.number()) {
                return true;
            }
        }
        return false;
    }

    public XReg x(String name) {
        for (int number : ORDER) {
            if (integers[number] == null) {
                return take(XReg.of(number), name);
            }
        }
        throw exhausted("integer register", name, integers);
    }

    /** Several registers, whose names are numbered from 0. */
    public XReg[] xs(String name, int count) {
        XReg[] registers = new XReg[count];
        for (int i = 0; i < count; i++) {
            registers[i] = x(name + i);
        }
        return registers;
    }

    /** Takes one particular register. */
    public XReg take(XReg register, String name) {
        if (integers[register.number()] != null) {
            throw exhausted(register.abiName(), name, integers);
        }
        XReg named = register.as(name);
        integers[register.number()] = named;
        everTaken |= 1 << register.number();
        return named;
    }

    public int freeIntegerRegisters() {
        int free = 0;
        for (int number : ORDER) {
            free += integers[number] == null ? 1 : 0;
        }
        return free;
    }

    /** Lets regions use so many free integer registers, even if those then have to be saved. */
    public void lendToRegions(int count) {
        free(xs("spare", count));
    }

    public void lendAllToRegions() {
        lendToRegions(freeIntegerRegisters());
    }

    /** The free vector groups, and those free integer registers that would add nothing to save. */
    public List<Reg> spare(Lmul lmul) {
        List<Reg> spare = new ArrayList<>();
        for (int number : ORDER) {
            XReg register = XReg.of(number);
            boolean isCheap =
                    (everTaken >> number & 1) != 0
                            || (!register.isCalleeSaved() && number != XReg.RA.number());
            if (integers[number] == null && (isCheap || spare.size() < LEAST_SPARE)) {
                spare.add(register);
            }
        }
        int run = 0;
        for (int number = COUNT - 1; number >= 0; number--) {
            run = vectors[number] == null ? run + 1 : 0;
            if (run >= lmul.registers() && number % lmul.registers() == 0) {
                spare.add(VReg.of(number));
            }
        }
        return spare;
    }

    public VReg v(String name) {
        return v(name, Lmul.M1);
    }

    /** An aligned group. Groups are given out from v31 down, so that v0 stays free for longest. */
    public VReg v(String name, Lmul lmul) {
        int size = lmul.registers();
        return takeVectors(name, findVectors(name, size, size), size);
    }

    /** Several groups, whose names are numbered from 0, adjacent as segment accesses need. */
    public VReg[] vs(String name, int count, Lmul lmul) {
        int size = lmul.registers();
        int first = findVectors(name, count * size, size);
        VReg[] groups = new VReg[count];
        for (int i = 0; i < count; i++) {
            groups[i] = takeVectors(name + i, first + i * size, size);
        }
        return groups;
    }

    /** Takes v0, the only register that can mask an instruction. */
    public VReg mask(String name) {
        if (vectors[0] != null) {
            throw exhausted("v0", name, vectors);
        }
        return takeVectors(name, 0, 1);
    }

    /** Frees each register, and with a vector register its whole group. */
    public void free(Reg... registers) {
        for (Reg register : registers) {
            requireTaken(register);
            @Nullable Reg[] holders = holdersOfKind(register);
            Reg holder = holders[register.number()];
            int first = holder == null ? COUNT : holder.number();
            for (int number = first; number < COUNT && holders[number] == holder; number++) {
                holders[number] = null;
            }
        }
    }

    /** Opens a scope, whose end frees the registers that were taken inside it. */
    public Scope scope() {
        return new Scope();
    }

    /** Refuses a register from this pool that has been given back. */
    void requireTaken(Operand operand) {
        if (operand instanceof Reg used
                && holdersOfKind(used)[used.number()] == null
                && used.isNamed()) {
            throw new AssemblyException("%s (%s) is used after it was freed", used.name(), used);
        }
    }

    private @Nullable Reg[] holdersOfKind(Reg register) {
        return register instanceof XReg ? integers : vectors;
    }

    private int findVectors(String name, int count, int alignment) {
        int run = 0;
        for (int number = COUNT - 1; number >= 0; number--) {
            run = vectors[number] == null ? run + 1 : 0;
            if (run >= count && number % alignment == 0) {
                return number;
            }
        }
        throw exhausted("run of " + count + " vector registers", name, vectors);
    }

    private VReg takeVectors(String name, int first, int count) {
        VReg group = new VReg(first, name);
        Arrays.fill(vectors, first, first + count, group);
        return group;
    }

    private static AssemblyException exhausted(String wanted, String name, @Nullable Reg[] taken) {
        Set<String> holders = new LinkedHashSet<>();
        for (Reg holder : taken) {
            if (holder != null) {
                holders.add(holder.name());
            }
        }
        return new AssemblyException(
                "no %s is free for %s; in use: %s", wanted, name, String.join(", ", holders));
    }

    /** Frees, when it is closed, every register that was taken since it was opened. */
    public final class Scope implements AutoCloseable {
        private final @Nullable Reg[] integersBefore = integers.clone();
        private final @Nullable Reg[] vectorsBefore = vectors.clone();

        private Scope() {}

        @Override
        public void close() {
            for (int number = 0; number < COUNT; number++) {
                if (integers[number] != integersBefore[number]) {
                    integers[number] = null;
                }
                if (vectors[number] != vectorsBefore[number]) {
                    vectors[number] = null;
                }
            }
        }
    }
}
