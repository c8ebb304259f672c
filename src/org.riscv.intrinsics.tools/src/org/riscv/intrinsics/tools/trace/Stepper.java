package org.riscv.intrinsics.tools.trace;

import static org.riscv.intrinsics.asm.XReg.A0;
import static org.riscv.intrinsics.asm.XReg.A1;
import static org.riscv.intrinsics.asm.XReg.A2;
import static org.riscv.intrinsics.asm.XReg.A3;
import static org.riscv.intrinsics.asm.XReg.GP;
import static org.riscv.intrinsics.asm.XReg.RA;
import static org.riscv.intrinsics.asm.XReg.T0;
import static org.riscv.intrinsics.asm.XReg.ZERO;
import static org.riscv.intrinsics.tools.guest.Tracer.RECORD_BYTES;
import static org.riscv.intrinsics.tools.guest.Tracer.WORKSPACE_BYTES;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Generates a riscv64 function that runs another one instruction at a time and records each:
 *
 * <pre>Record *trace(long argument, void (*function)(long), Record *next, Record *limit)</pre>
 *
 * It returns the end of the records, or {@code limit} if it gave up; the function then finishes
 * untraced. The records are those of a {@code Trace}.
 *
 * <p>What depends on the pc is interpreted. Any other instruction is copied to a slot, once, and
 * runs there on the function's real registers. The function's code and return addresses stay as
 * they are, so a JVM can walk its stack. It must not rely on a signal, nor on gp once the stepper
 * has given up. The stepper uses no stack: it needs {@code WORKSPACE_BYTES} of zeroed, executable
 * memory just below its own page-aligned code.
 */
public final class Stepper {
    // Offsets from the start of the code, which is what gp holds.
    private static final int RESUME = 8;
    private static final int RETURNED = 12;
    private static final int REGISTERS = -256;
    private static final int PC = -264;
    private static final int CURSOR = -272;
    private static final int LIMIT = -280;
    private static final int CONTINUATION = -288;
    private static final int CALLER_RA = -296;
    private static final int CALLER_GP = -304;
    private static final int SLOTS_USED = -312;

    /** Slots lie far apart, because QEMU translates a whole page anew when one is written. */
    private static final int SLOT_SHIFT = 8;

    private static final int SLOT_COUNT_SHIFT = 17;
    private static final int SLOT_INSTRUCTION = 8;
    private static final int SLOT_BASE = 32;
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private static final int C_NOP = 0x0001;
    private static final int OPCODE = 0x7f;
    private static final int OPCODE_AND_FUNCT3 = 0x707f;
    private static final int VSET = 0x7057;
    private static final int COMPRESSED_OPCODE = 0xe003;
    private static final int RD = 7;
    private static final int RS1 = 15;
    private static final int RS2 = 20;
    private static final int COMPRESSED_RS2 = 2;
    private static final List<Integer> REGISTER_FIELDS = List.of(RD, RS1, RS2, COMPRESSED_RS2);

    // The bit of the offset that each bit of an instruction holds, from bit 31 or 12 down.
    private static final String B_OFFSET = "12 10 9 8 7 6 5 - - - - - - - - - - - - - 4 3 2 1 11";
    private static final String J_OFFSET = "20 10 9 8 7 6 5 4 3 2 1 11 19 18 17 16 15 14 13 12";
    private static final String CB_OFFSET = "8 4 3 - - - 7 6 2 1 5";
    private static final String CJ_OFFSET = "11 4 9 8 10 6 7 3 2 1 5";

    private static final Cpu RV64GC = Cpu.parse("rv64gc");

    private final Assembler a = new Assembler(RV64GC);
    private final XReg scratch = a.pool().take(T0, "scratch");
    private final XReg pc = a.pool().x("pc");
    private final XReg next = a.pool().x("next");
    private final XReg insn = a.pool().x("insn");
    private final XReg cursor = a.pool().x("cursor");
    private final XReg left = a.pool().x("left");
    private final XReg right = a.pool().x("right");
    private final Label fetch = a.label("fetch");
    private final Label advance = a.label("advance");
    private final Label release = a.label("release");

    private Stepper() {}

    public static byte[] machineCode() {
        return new Stepper().generate();
    }

    private byte[] generate() {
        Label start = a.label("start");
        Label resume = a.label("resume");
        Label returned = a.label("returned");
        a.auipc(T0, 0);
        a.j(start);
        a.j(resume);
        a.auipc(T0, 0);
        a.j(returned);

        a.bind(start);
        start();
        a.bind(returned);
        returnToCaller();
        a.bind(resume);
        resume();
        fetchAndRecord();
        interpretJumps();
        interpretBranches();
        runInSlot();
        return a.code().link().bytes();
    }

    private void start() {
        a.sd(GP, T0, CALLER_GP);
        a.sd(GP, T0, slotOf(GP.number()));
        a.mv(GP, T0);
        a.sd(RA, GP, CALLER_RA);
        a.sd(A3, GP, LIMIT);
        a.addi(RA, GP, RETURNED);
        saveRegisters();
        a.mv(pc, A1);
        a.mv(cursor, A2);
        a.j(fetch);
    }

    /** The function returns here by itself, with the caller's saved registers back in place. */
    private void returnToCaller() {
        a.ld(A0, T0, CURSOR - RETURNED);
        a.ld(RA, T0, CALLER_RA - RETURNED);
        a.ld(GP, T0, CALLER_GP - RETURNED);
        a.ret();
    }

    /** Where a slot continues. */
    private void resume() {
        saveRegisters();
        a.ld(pc, GP, PC);
        a.ld(cursor, GP, CURSOR);
        a.lwu(insn, cursor, Long.BYTES - RECORD_BYTES);
        Label notVset = unless(OPCODE_AND_FUNCT3, VSET);
        a.csrr(left, Assembler.CSR_VL);
        a.csrr(right, Assembler.CSR_VTYPE);
        a.slli(left, left, Byte.SIZE);
        a.andi(right, right, 0xff);
        a.or(left, left, right);
        a.sw(left, cursor, -Integer.BYTES);
        a.bind(notVset);
        a.j(fetch);
    }

    private void fetchAndRecord() {
        a.bind(advance);
        a.mv(pc, next);
        a.bind(fetch);
        a.addi(scratch, GP, RETURNED);
        a.beq(pc, scratch, release);
        a.ld(scratch, GP, LIMIT);
        a.beq(cursor, scratch, release);
        a.lhu(insn, pc, 0);
        a.addi(next, pc, 2);
        Label compressed = unless(0b11, 0b11);
        a.lhu(scratch, pc, 2);
        a.slli(scratch, scratch, Short.SIZE);
        a.or(insn, insn, scratch);
        a.addi(next, pc, 4);
        a.bind(compressed);
        a.sd(pc, cursor, 0);
        a.sw(insn, cursor, Long.BYTES);
        readRegister(left, RS1, 0b11111, 0);
        when(0b11, 0b00, () -> readRegister(left, RD, 0b111, 8));
        when(0b11, 0b10, () -> a.ld(left, GP, slotOf(XReg.SP.number())));
        a.sw(left, cursor, Long.BYTES + Integer.BYTES);
        a.addi(cursor, cursor, RECORD_BYTES);
    }

    private void interpretJumps() {
        // HotSpot polls for a safepoint with a load into x0, whose signal must not come from a
        // slot.
        when(0xfff, 0x003, () -> a.j(advance));
        Label notAuipc = unless(OPCODE, Op.AUIPC.bits());
        a.sraiw(left, insn, 12);
        a.slli(left, left, 12);
        a.add(left, left, pc);
        writeDestination(left);
        a.j(advance);
        a.bind(notAuipc);

        Label notJal = unless(OPCODE, Op.JAL.bits());
        writeDestination(next);
        jumpBy(31, J_OFFSET);
        a.bind(notJal);

        Label notJalr = unless(OPCODE, Op.JALR.bits());
        readRegister(left, RS1, 0b11111, 0);
        a.sraiw(right, insn, 20);
        a.add(left, left, right);
        writeDestination(next);
        a.andi(pc, left, -2);
        a.j(fetch);
        a.bind(notJalr);

        // c.j; then c.jr and c.jalr, which differ in bit 12.
        when(COMPRESSED_OPCODE, 0xa001, () -> jumpBy(12, CJ_OFFSET));
        Label notJump = unless(0xe07f, 0x8002);
        readRegister(left, RD, 0b11111, 0);
        when(1 << 12, 1 << 12, () -> a.sd(next, GP, slotOf(RA.number())));
        a.andi(pc, left, -2);
        a.j(fetch);
        a.bind(notJump);
    }

    private void interpretBranches() {
        Label notBranch = unless(OPCODE, Op.BEQ.bits());
        Label taken = a.label("taken");
        readRegister(left, RS1, 0b11111, 0);
        readRegister(right, RS2, 0b11111, 0);
        for (Op op : List.of(Op.BEQ, Op.BNE, Op.BLT, Op.BGE, Op.BLTU, Op.BGEU)) {
            when(OPCODE_AND_FUNCT3, op.bits(), () -> a.emit(op, left, right, taken));
        }
        a.j(advance);
        a.bind(taken);
        jumpBy(31, B_OFFSET);
        a.bind(notBranch);

        // c.beqz and c.bnez, which differ in bit 13.
        Label notCompressedBranch = unless(0xc003, 0xc001);
        readRegister(left, RD, 0b111, 8);
        a.snez(left, left);
        a.srli(right, insn, 13);
        a.andi(right, right, 1);
        a.bne(left, right, advance);
        jumpBy(12, CB_OFFSET);
        a.bind(notCompressedBranch);
    }

    /** Finds the instruction's slot by open addressing, and goes there. */
    private void runInSlot() {
        XReg index = left;
        XReg slot = right;
        Label enter = a.label("enter");
        Label padded = a.label("padded");
        a.sub(scratch, next, pc);
        a.andi(scratch, scratch, 2);
        a.beqz(scratch, padded);
        a.li(scratch, C_NOP << Short.SIZE);
        a.or(insn, insn, scratch);
        a.bind(padded);
        a.li(index, GOLDEN_RATIO);
        a.mul(index, index, insn);

        Label probe = a.here("probe");
        a.srli(slot, index, Long.SIZE - SLOT_COUNT_SHIFT);
        a.slli(slot, slot, SLOT_SHIFT);
        a.add(slot, slot, GP);
        a.addConstant(slot, slot, -WORKSPACE_BYTES, scratch);
        a.li(scratch, GOLDEN_RATIO);
        a.add(index, index, scratch);
        a.lwu(scratch, slot, SLOT_INSTRUCTION);
        a.beq(scratch, insn, enter);
        a.bnez(scratch, probe);
        fill(slot);
        a.ld(index, GP, SLOTS_USED);
        a.addi(index, index, 1);
        a.srli(scratch, index, SLOT_COUNT_SHIFT - 1);
        a.sd(index, GP, SLOTS_USED);
        a.beqz(scratch, enter);
        a.ld(cursor, GP, LIMIT);

        a.bind(release);
        a.mv(slot, pc);
        a.bind(enter);
        a.sd(next, GP, PC);
        a.sd(cursor, GP, CURSOR);
        a.sd(slot, GP, CONTINUATION);
        for (int number : switchedRegisters()) {
            a.ld(XReg.of(number), GP, slotOf(number));
        }
        a.ld(GP, GP, CONTINUATION);
        a.jr(GP);
    }

    /** The instruction may use gp, so meanwhile a register that it does not name is the base. */
    private void fill(XReg slot) {
        Label filled = a.label("filled");
        for (int base = 31; base >= 31 - REGISTER_FIELDS.size(); base--) {
            Label named = a.label("named");
            for (int shift : REGISTER_FIELDS) {
                a.srli(scratch, insn, shift);
                a.andi(scratch, scratch, 0b11111);
                a.addi(scratch, scratch, -base);
                a.beqz(scratch, named);
            }
            ByteBuffer words =
                    ByteBuffer.wrap(slotCode(XReg.of(base))).order(ByteOrder.LITTLE_ENDIAN);
            while (words.hasRemaining()) {
                a.li(scratch, words.getInt());
                a.sw(scratch, slot, words.position() - Integer.BYTES);
            }
            a.j(filled);
            a.bind(named);
        }
        a.bind(filled);
        a.sw(insn, slot, SLOT_INSTRUCTION);
        a.sd(GP, slot, SLOT_BASE);
        a.fenceI();
    }

    /** It is entered with gp at its start. */
    private static byte[] slotCode(XReg base) {
        Assembler slot = new Assembler(RV64GC);
        slot.ld(base, GP, SLOT_BASE);
        slot.ld(GP, base, slotOf(GP.number()));
        slot.mv(ZERO, ZERO);
        slot.sd(GP, base, slotOf(GP.number()));
        slot.mv(GP, base);
        slot.ld(base, GP, slotOf(base.number()));
        slot.jalr(ZERO, GP, RESUME);
        return slot.code().link().bytes();
    }

    /** Emits code that runs only for an instruction with these bits. */
    private void when(int mask, int bits, Runnable body) {
        Label other = unless(mask, bits);
        body.run();
        a.bind(other);
    }

    /** Branches to a new label unless the instruction has these bits. */
    private Label unless(int mask, int bits) {
        Label other = a.label("other");
        a.li(scratch, bits);
        a.xor(scratch, scratch, insn);
        try (var scope = a.pool().scope()) {
            XReg wanted = a.pool().x("mask");
            a.li(wanted, mask);
            a.and(scratch, scratch, wanted);
        }
        a.bnez(scratch, other);
        return other;
    }

    /** Adds a scattered offset to the pc. The first bit of the layout is the sign. */
    private void jumpBy(int highestBit, String layout) {
        int from = highestBit;
        for (String to : layout.split(" ")) {
            if (!to.equals("-")) {
                a.srli(scratch, insn, from);
                a.andi(scratch, scratch, 1);
                a.slli(scratch, scratch, Integer.parseInt(to));
                a.emit(from == highestBit ? Op.SUB : Op.ADD, pc, pc, scratch);
            }
            from--;
        }
        a.j(fetch);
    }

    /** Loads the register whose number, less {@code first}, is in a field of the instruction. */
    private void readRegister(XReg value, int shift, int mask, int first) {
        indexRegisters(shift, mask);
        a.ld(value, scratch, slotOf(first));
    }

    private void writeDestination(XReg value) {
        indexRegisters(RD, 0b11111);
        a.sd(value, scratch, slotOf(0));
        a.sd(ZERO, GP, slotOf(0));
    }

    private void indexRegisters(int shift, int mask) {
        a.srli(scratch, insn, shift);
        a.andi(scratch, scratch, mask);
        a.slli(scratch, scratch, 3);
        a.add(scratch, scratch, GP);
    }

    private void saveRegisters() {
        for (int number : switchedRegisters()) {
            a.sd(XReg.of(number), GP, slotOf(number));
        }
    }

    private static int[] switchedRegisters() {
        return IntStream.range(1, 32).filter(number -> number != GP.number()).toArray();
    }

    private static int slotOf(int register) {
        return REGISTERS + register * Long.BYTES;
    }
}
