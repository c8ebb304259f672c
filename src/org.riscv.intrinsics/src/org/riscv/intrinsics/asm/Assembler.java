package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects instructions for one CPU. It refuses an instruction that the CPU lacks, a register that
 * was given back to the pool, and a register group that breaks LMUL's rules.
 */
public class Assembler extends VectorInstructions {
    /** Room for what usually follows an appended program, so that the list need not grow again. */
    private static final int EPILOGUE_ITEMS = 32;

    private final Cpu cpu;
    private final boolean keepOrigins;
    private final ArrayList<Item> items = new ArrayList<>();
    private final Set<String> labelNames = new HashSet<>();
    private final RegisterPool pool = new RegisterPool();
    private final VectorState vectorState = new VectorState();

    public Assembler(Cpu cpu) {
        this(cpu, false);
    }

    /**
     * With {@code keepOrigins}, each instruction notes its line of Java, at the price of a stack
     * walk.
     */
    public Assembler(Cpu cpu, boolean keepOrigins) {
        this.cpu = cpu;
        this.keepOrigins = keepOrigins;
    }

    public final Cpu cpu() {
        return cpu;
    }

    public final boolean has(Extension extension) {
        return cpu.has(extension);
    }

    public final RegisterPool pool() {
        return pool;
    }

    @Override
    public final void emit(Op op, Operand... operands) {
        emit(op, operands, false);
    }

    private void emit(Op op, Operand[] operands, boolean masked) {
        for (Operand operand : operands) {
            if (!isVirtual(operand)) {
                pool.requireTaken(operand);
            }
        }
        append(new Insn(op, List.of(operands), masked, origin()));
    }

    /** The vector instructions, masked by v0: {@code masked().vadd(sum, sum, 1)}. */
    public final VectorInstructions masked() {
        return new VectorInstructions() {
            @Override
            public void emit(Op op, Operand... operands) {
                Assembler.this.emit(op, operands, true);
            }
        };
    }

    /**
     * Sets vl to a constant that fits the register group. Above 31 it needs a free integer
     * register.
     */
    public final void setVl(int vl, VType type) {
        if (vl > cpu.vlmax(type)) {
            throw new AssemblyException(
                    "%s elements don't fit %s at VLEN %s", vl, type, cpu.vlen());
        }
        if (Field.UIMM5.fits(vl)) {
            vsetivli(XReg.ZERO, vl, type);
            return;
        }
        XReg count = pool.x("vl");
        if (vl == cpu.vlmax(type)) {
            vsetvli(count, XReg.ZERO, type);
        } else {
            li(count, vl);
            vsetvli(XReg.ZERO, count, type);
        }
        pool.free(count);
    }

    /** Takes a register from the pool, and loads a constant into it. */
    public final XReg constant(String name, long value) {
        XReg register = pool.x(name);
        li(register, value);
        return register;
    }

    /** Takes a register from the pool, and points it {@code offset} bytes on from {@code base}. */
    public final XReg pointer(String name, XReg base, long offset) {
        XReg register = pool.x(name);
        addConstant(register, base, offset, register);
        return register;
    }

    /** Loads the address of a table. The table goes wherever the code goes. */
    public final void la(XReg rd, Table table) {
        pool.requireTaken(rd);
        append(new Item.LoadAddress(rd, table, origin()));
    }

    /** A new label, to be placed with {@link #bind}. A name that is taken gets a number. */
    public final Label label(String name) {
        String unique = name;
        for (int i = 2; !labelNames.add(unique); i++) {
            unique = name + "_" + i;
        }
        return new Label(unique);
    }

    public final void bind(Label label) {
        append(new Item.Bind(label, origin()));
    }

    /** A new label, placed here. */
    public final Label here(String name) {
        Label label = label(name);
        bind(label);
        return label;
    }

    /** A remark for listings and exported source. */
    public final void comment(String text) {
        append(new Item.Comment(text, origin()));
    }

    /** Adds a line, which may come from another assembler's {@link Code}. */
    public final void append(Item item) {
        if (holdsBack(item)) {
            return;
        }
        if (item instanceof Insn insn) {
            check(insn);
            vectorState.after(insn);
        } else if (item instanceof Item.Bind bind) {
            labelNames.add(bind.label().name());
            vectorState.at(bind.label());
        }
        items.add(item);
    }

    /** Lets a subclass keep a line, to append it later. */
    protected boolean holdsBack(Item item) {
        return false;
    }

    /** Whether an operand stands for a register that is yet to be chosen. */
    protected boolean isVirtual(Operand operand) {
        return false;
    }

    /** The vtype at this point, if every path to it agrees. */
    protected final @Nullable VType knownType() {
        return vectorState.current();
    }

    /** Adds a whole program. Those of its labels whose names are taken here are replaced. */
    public final void append(Code code) {
        items.ensureCapacity(items.size() + code.items().size() + EPILOGUE_ITEMS);
        Map<Label, Label> renamed = new HashMap<>();
        for (Item item : code.items()) {
            if (item instanceof Item.Bind bind && labelNames.contains(bind.label().name())) {
                renamed.put(bind.label(), label(bind.label().name() + "_again"));
            }
        }
        for (Item item : code.items()) {
            if (item instanceof Item.Bind bind) {
                append(
                        new Item.Bind(
                                renamed.getOrDefault(bind.label(), bind.label()), bind.origin()));
            } else if (item instanceof Insn insn && renamed.containsKey(insn.target())) {
                append(insn.withTarget(renamed.get(insn.target())));
            } else {
                append(item);
            }
        }
    }

    /** All that has been emitted so far. */
    public final Code code() {
        return new Code(items);
    }

    private void check(Insn insn) {
        Extension needed = insn.op().extension();
        if (needed == null) {
            return;
        }
        if (!cpu.has(needed)) {
            throw new AssemblyException(
                    "%s needs %s, which %s lacks",
                    insn.op().mnemonic(), needed.isaName(), cpu.isa());
        }
        VType type = vectorState.current();
        if (type != null && insn.op().roles.isVector()) {
            VectorRules.check(insn, type);
        }
    }

    private @Nullable Origin origin() {
        if (!keepOrigins) {
            return null;
        }
        return new Origin(
                StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .walk(
                                frames ->
                                        frames.takeWhile(
                                                        frame ->
                                                                !startsGenerators(
                                                                        frame.getDeclaringClass()))
                                                .toList()));
    }

    /** Whether an origin ends short of the methods of this class. */
    protected boolean startsGenerators(Class<?> type) {
        return false;
    }
}
