package org.riscv.intrinsics.tools.lab.harness;

import static org.riscv.intrinsics.asm.XReg.GP;
import static org.riscv.intrinsics.asm.XReg.TP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Rewrites linked code so that it logs, at gp, the number of each basic block that it enters and
 * the operands of each {@link Site}. It uses gp and tp, which no kernel may. {@link Replay} reads
 * the log.
 */
final class Probes {
    /** The instructions from {@code start} up to {@code end}, which run all or not at all. */
    record Block(int start, int end, List<Site> sites) {}

    /** An access to memory, or a {@code vset*}. */
    record Site(int index, Insn insn) {}

    private static final List<Op> INDEX_STORES =
            List.of(Op.VSE8_V, Op.VSE16_V, Op.VSE32_V, Op.VSE64_V);
    private static final int MAX_PENDING_BYTES = 2032;

    private final List<Insn> original;
    private final Cpu cpu;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Insn> output = new ArrayList<>();

    /** For each instruction, and for the end, the first word of what it became. */
    private final int[] starts;

    /** For each word that is a jump, the instruction that it goes to. */
    private final Map<Integer, Integer> jumps = new HashMap<>();

    /** How far the log has been written beyond gp. */
    private int pendingBytes;

    private final PseudoInstructions asm =
            new PseudoInstructions() {
                @Override
                public void emit(Op op, Operand... operands) {
                    output.add(Insn.of(op, operands));
                }
            };

    Probes(List<Insn> original, Cpu cpu) {
        this.original = original;
        this.cpu = cpu;
        starts = new int[original.size() + 1];
        BitSet leaders = leaders();
        for (int start = 0; start < original.size(); start = leaders.nextSetBit(start + 1)) {
            rewriteBlock(start, leaders.nextSetBit(start + 1));
        }
        starts[original.size()] = output.size();
        jumps.forEach(this::aim);
    }

    private void aim(int word, int target) {
        Imm distance = new Imm((starts[target] - word) * Insn.BYTES);
        output.set(word, output.get(word).withTarget(distance));
    }

    Block block(int number) {
        return blocks.get(number);
    }

    int vlenb() {
        return cpu.vlenb();
    }

    byte[] machineCode() {
        ByteBuffer code =
                ByteBuffer.allocate(output.size() * Insn.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        output.forEach(insn -> code.putInt(insn.encode()));
        return code.array();
    }

    int indexOfWord(int word) {
        int found = Arrays.binarySearch(starts, word);
        return found >= 0 ? found : -found - 2;
    }

    private BitSet leaders() {
        BitSet leaders = new BitSet();
        leaders.set(original.size());
        for (int i = 0; i < original.size(); i++) {
            Op op = original.get(i).op();
            if (op == Op.AUIPC) {
                throw new AssemblyException(
                        "the lab can't trace auipc: use la for data, and labels for jumps");
            }
            if (hasTarget(op)) {
                leaders.set(targetOf(i));
            }
            if (Implicit.PC.isWrittenBy(original.get(i))) {
                leaders.set(i + 1);
            }
        }
        return leaders;
    }

    private static boolean hasTarget(Op op) {
        return op.format() == Format.BRANCH || op == Op.JAL;
    }

    private int targetOf(int index) {
        return index + ((Imm) original.get(index).operands().getLast()).value() / Insn.BYTES;
    }

    private void rewriteBlock(int start, int end) {
        List<Site> sites = new ArrayList<>();
        for (int i = start; i < end; i++) {
            starts[i] = output.size();
            if (i == start) {
                asm.li(TP, blocks.size());
                log(TP);
            }
            if (isSite(original.get(i))) {
                sites.add(new Site(i, original.get(i)));
                probe(original.get(i));
            } else {
                copy(i);
            }
        }
        advance();
        blocks.add(new Block(start, end, sites));
    }

    private static boolean isSite(Insn insn) {
        boolean accesses = Implicit.MEMORY.isReadBy(insn) || Implicit.MEMORY.isWrittenBy(insn);
        return (accesses && insn.has(Field.RS1)) || Implicit.VL.isWrittenBy(insn);
    }

    /** A branch goes by way of a jump, since probes may put its target out of reach. */
    private void copy(int index) {
        Insn insn = original.get(index);
        if (Implicit.PC.isWrittenBy(insn)) {
            advance();
        }
        if (insn.op().format() == Format.BRANCH) {
            Operand left = insn.operand(Field.RS1);
            asm.emit(insn.op().negated(), left, insn.operand(Field.RS2), new Imm(2 * Insn.BYTES));
            insn = Insn.of(Op.JAL, ZERO, new Imm(0));
        }
        if (insn.op() == Op.JAL) {
            jumps.put(output.size(), targetOf(index));
        }
        output.add(insn);
    }

    private void probe(Insn insn) {
        if (Implicit.VL.isWrittenBy(insn)) {
            if (insn.op() == Op.VSETVL) {
                log(insn.operand(Field.RS2));
            }
            output.add(insn);
            asm.csrr(TP, Assembler.CSR_VL);
            log(TP);
            return;
        }
        log(insn.operand(Field.RS1));
        if (insn.op().format() == Format.V_STRIDED) {
            log(insn.operand(Field.RS2));
        }
        if (insn.masked()) {
            advance();
            asm.emit(Op.VS1R_V, VReg.of(0), GP);
            pendingBytes = cpu.vlenb();
        }
        if (insn.op().format() == Format.V_INDEXED) {
            logIndexes(insn);
        }
        output.add(insn);
    }

    /** Each index gets room for a whole word, so that the log stays aligned. */
    private void logIndexes(Insn insn) {
        advance();
        Op store = INDEX_STORES.get(Integer.numberOfTrailingZeros(insn.op().accessBytes()));
        asm.emit(store, insn.operand(Field.VS2), GP);
        asm.csrr(TP, Assembler.CSR_VL);
        asm.slli(TP, TP, 3);
        asm.add(GP, GP, TP);
    }

    private void log(Operand register) {
        asm.sd((XReg) register, GP, pendingBytes);
        pendingBytes += Long.BYTES;
        if (pendingBytes >= MAX_PENDING_BYTES) {
            advance();
        }
    }

    private void advance() {
        if (pendingBytes > 0) {
            asm.addi(GP, GP, pendingBytes);
            pendingBytes = 0;
        }
    }
}
