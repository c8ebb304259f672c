package org.riscv.intrinsics.tools.lab.harness;

import static org.riscv.intrinsics.tools.lab.harness.SingleStep.CPU;

import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Holds what is declared of one instruction, under one vtype, to what QEMU does. Nothing else may
 * change, and nothing else may matter. And each operand must at some time change or matter, up to
 * the end that is declared.
 */
final class RolesTrial {
    /** Seeds in each round. Only trials with an operand that has not yet shown go on. */
    private static final List<Integer> ROUNDS = List.of(4, 8, 40, 400);

    private final Op op;
    private final Op declared;
    private final boolean masked;
    private final VType type;
    private final SplittableRandom random;
    private final List<Use> reads;
    private final List<Use> writes;
    private final int vl;
    private final Set<Use> unseenReads;
    private final Set<Use> unseenWrites;
    private final Set<String> errors = new TreeSet<>();

    /** Runs {@code op}, and expects the roles of {@code declared}. */
    RolesTrial(Op op, Op declared, boolean masked, VType type) {
        this.op = op;
        this.declared = declared;
        this.masked = masked;
        this.type = type;
        random = new SplittableRandom(op.bits() + type.encoding());
        Seeds seeds = new Seeds(declared, masked, type, random);
        reads = seeds.insn().reads(type);
        writes = seeds.insn().writes(type);
        vl = seeds.vl();
        unseenReads = new HashSet<>(reads);
        unseenWrites = new HashSet<>(writes);
        // What it keeps of vd is its tail, which QEMU fills where that is agnostic.
        if (op == Op.VCOMPRESS_VM && type.tailAgnostic()) {
            unseenReads.removeAll(writes);
        }
    }

    static void run(List<RolesTrial> trials) throws IOException {
        List<RolesTrial> open = new ArrayList<>(trials);
        for (int round = 0; round < ROUNDS.size() && !open.isEmpty(); round++) {
            SingleStep machine = new SingleStep();
            List<Consumer<List<byte[]>>> judges = new ArrayList<>();
            for (RolesTrial trial : open) {
                for (int i = 0; i < ROUNDS.get(round); i++) {
                    trial.plan(machine, judges);
                }
            }
            List<byte[]> results = machine.run();
            judges.forEach(judge -> judge.accept(results));
            open.removeIf(t -> t.unseenReads.isEmpty() && t.unseenWrites.isEmpty());
        }
    }

    List<String> errors() {
        List<String> all = new ArrayList<>(errors);
        unseenReads.forEach(use -> all.add("does not read " + use));
        unseenWrites.forEach(use -> all.add("does not write " + use));
        String name = "%s%s at %s ".formatted(declared.mnemonic(), masked ? ", masked," : "", type);
        return all.stream().map(error -> name + error).toList();
    }

    private void plan(SingleStep machine, List<Consumer<List<byte[]>>> judges) {
        Seeds seeds = new Seeds(op, masked, type, random);
        Insn insn = seeds.insn();
        byte[] before = seeds.state(machine);
        byte[] other = seeds.otherState(machine);
        Run base = new Run(before, machine.add(insn, before));
        judges.add(results -> judgeWrites(base, results));

        BitSet unread = new BitSet();
        unread.set(0, SingleStep.BYTES);
        reads.forEach(use -> unread.andNot(bytes(use, true)));
        Run same = vary(machine, insn, before, other, unread);
        judges.add(
                results -> {
                    if (differ(base, same, results)) {
                        errors.add("reads more");
                    }
                });
        for (Use use : unseenReads) {
            Run varied = vary(machine, insn, before, other, lastElement(use));
            judges.add(
                    results -> {
                        if (differ(base, varied, results)) {
                            unseenReads.remove(use);
                        }
                    });
        }
    }

    private static Run vary(
            SingleStep machine, Insn insn, byte[] before, byte[] other, BitSet bytes) {
        byte[] mixed = before.clone();
        bytes.stream().forEach(at -> mixed[at] = other[at]);
        if (bytes.get(SingleStep.VTYPE)) {
            // An illegal vtype has no vl but 0.
            SingleStep.view(mixed).putLong(SingleStep.VL, 0);
        }
        return new Run(mixed, machine.add(insn, mixed));
    }

    private void judgeWrites(Run run, List<byte[]> results) {
        byte[] after = results.get(run.index);
        BitSet changed = run.changed(results);
        if (after[SingleStep.EXIT] == 2) {
            errors.add("is illegal");
        }
        for (Use use : writes) {
            BitSet body = bytes(use, false);
            if (use instanceof VectorGroup
                    ? changed.get(body.length() - 1)
                    : changed.intersects(body)) {
                unseenWrites.remove(use);
            }
            changed.andNot(body);
            registers(use).stream().filter(at -> after[at] == -1).forEach(changed::clear);
        }
        if (!changed.isEmpty()) {
            errors.add("writes more");
        }
    }

    /** Compares what either run changed, and all of a register destination that code may use. */
    private boolean differ(Run one, Run two, List<byte[]> results) {
        BitSet compared = one.changed(results);
        compared.or(two.changed(results));
        for (Use use : writes) {
            if (use != Implicit.MEMORY) {
                compared.or(bytes(use, false));
            }
            if (!type.tailAgnostic()) {
                compared.or(registers(use));
            }
        }
        byte[] first = results.get(one.index);
        byte[] second = results.get(two.index);
        return compared.stream().anyMatch(at -> first[at] != second[at]);
    }

    private BitSet lastElement(Use use) {
        BitSet bytes = bytes(use, true);
        if (use instanceof VectorGroup group) {
            // The last element slides out of vslide1up, and vsha2cl skips the last two of vs1.
            int elements = op == Op.VSLIDE1UP_VX ? 2 : op == Op.VSHA2CL_VV ? 3 : 1;
            bytes.clear(
                    0, bytes.length() - elements * Math.ceilDiv(group.elementBits(), Byte.SIZE));
        }
        return bytes;
    }

    private static BitSet registers(Use use) {
        BitSet bytes = new BitSet();
        if (use instanceof VectorGroup group) {
            bytes.set(start(group.first()), start(group.end()));
        }
        return bytes;
    }

    private BitSet bytes(Use use, boolean read) {
        BitSet bytes = new BitSet();
        if (use instanceof VectorGroup group) {
            for (int v = group.first(); v < group.end(); v += group.registersPerField()) {
                bytes.set(start(v), start(v) + group.bytes(vl, CPU.vlenb()));
            }
            return bytes;
        }
        int at =
                switch (use) {
                    case Use.Scalar scalar -> scalar.register().number() * Long.BYTES;
                    case Implicit.VL -> SingleStep.VL;
                    case Implicit.VTYPE -> SingleStep.VTYPE;
                    case Implicit.CSR -> SingleStep.VXSAT;
                    case Implicit.PC -> read ? SingleStep.COPY : SingleStep.EXIT;
                    default -> SingleStep.MEMORY;
                };
        bytes.set(at, use == Implicit.MEMORY ? SingleStep.BYTES : at + Long.BYTES);
        return bytes;
    }

    private static int start(int register) {
        return SingleStep.VECTORS + register * CPU.vlenb();
    }

    private static final class Run {
        private final byte[] before;
        private final int index;

        Run(byte[] before, int index) {
            this.before = before;
            this.index = index;
        }

        BitSet changed(List<byte[]> results) {
            byte[] after = results.get(index);
            BitSet changed = new BitSet();
            for (int at = 0; at < before.length; at++) {
                if (before[at] != after[at]) {
                    changed.set(at);
                }
            }
            return changed;
        }
    }
}
