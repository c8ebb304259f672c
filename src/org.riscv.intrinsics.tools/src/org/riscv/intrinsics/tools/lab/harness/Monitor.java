package org.riscv.intrinsics.tools.lab.harness;

import static org.riscv.intrinsics.asm.XReg.A0;
import static org.riscv.intrinsics.asm.XReg.A1;
import static org.riscv.intrinsics.asm.XReg.A2;
import static org.riscv.intrinsics.asm.XReg.A3;
import static org.riscv.intrinsics.asm.XReg.A7;
import static org.riscv.intrinsics.asm.XReg.GP;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.TP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

/**
 * The main program of the harness. It follows a {@link Script}, gathers the answers in memory, and
 * writes them to standard output at the end or at the first signal.
 */
final class Monitor {
    /** What a script may ask for. Each is a word, and its operands are the words that follow. */
    enum Request {
        /** No operands. */
        END,
        /** An address, a count of bytes, and those bytes. */
        STORE,
        /** An address and a count of bytes, which are the answer. */
        FETCH,
        /**
         * An entry point, an {@code itimerval}, vtype, vl, the address of values for the vector
         * registers, and the integer registers. The answer is a log's size, the log, and the
         * integer registers.
         */
        CALL
    }

    /** Where a {@link Routine} jumps when it is done, with gp at the end of its answer. */
    static final long RESUME = Layout.MONITOR + Insn.BYTES;

    static final int REGISTERS = 32;

    // The output starts with these words.
    static final int SIGNAL = 0;
    static final int FAULT_PC = 8;
    static final int FAULT_ADDRESS = 16;
    private static final int SAVED_SCRIPT = 24;
    private static final int SAVED_CURSOR = 32;
    static final int HEADER_BYTES = 40;

    // Linux on riscv64.
    private static final int WRITE = 64;
    private static final int EXIT_GROUP = 94;
    private static final int SETITIMER = 103;
    private static final int SIGALTSTACK = 132;
    private static final int RT_SIGACTION = 134;
    private static final int ITIMER_VIRTUAL = 1;
    private static final int ITIMERVAL_BYTES = 32;
    private static final int SA_SIGINFO_ONSTACK = 0x08000004;
    private static final int SIGINFO_ADDRESS = 16;
    private static final int UCONTEXT_PC = 176;

    private final Assembler asm;
    private final XReg script;
    private final XReg cursor;
    private final XReg header;
    private final XReg word;
    private final XReg address;
    private final XReg count;
    private final Label next;
    private final Label finish;

    private Monitor(Cpu cpu) {
        asm = new Assembler(cpu);
        script = asm.pool().x("script");
        cursor = asm.pool().x("cursor");
        header = asm.pool().x("header");
        word = asm.pool().x("word");
        address = asm.pool().x("address");
        count = asm.pool().x("count");
        next = asm.label("next");
        finish = asm.label("finish");
    }

    static byte[] machineCode(Cpu cpu) {
        return new Monitor(cpu).generate();
    }

    private byte[] generate() {
        Label start = asm.label("start");
        asm.j(start);
        resume();
        asm.bind(start);
        catchSignals();
        asm.li(script, Layout.SCRIPT);
        asm.li(header, Layout.OUTPUT);
        asm.addi(cursor, header, HEADER_BYTES);
        asm.bind(next);
        read(word);
        on(Request.STORE, () -> copy(script, address));
        on(Request.FETCH, () -> copy(address, cursor));
        on(Request.CALL, this::call);
        finish();
        return asm.code().link().bytes();
    }

    private void on(Request request, Runnable body) {
        Label other = asm.label("other");
        asm.li(count, request.ordinal());
        asm.bne(word, count, other);
        body.run();
        asm.bind(other);
    }

    private void read(XReg operand) {
        asm.ld(operand, script, 0);
        asm.addi(script, script, Long.BYTES);
    }

    private void copy(XReg from, XReg to) {
        read(address);
        read(count);
        asm.beqz(count, next);
        Label more = asm.here("more");
        asm.ld(word, from, 0);
        asm.sd(word, to, 0);
        asm.addi(from, from, Long.BYTES);
        asm.addi(to, to, Long.BYTES);
        asm.addi(count, count, -Long.BYTES);
        asm.bnez(count, more);
        asm.j(next);
    }

    /** Enters a routine with tp at its registers and gp at its log. The timer counts CPU time. */
    private void call() {
        read(address);
        asm.li(A0, ITIMER_VIRTUAL);
        asm.mv(A1, script);
        asm.li(A2, 0);
        systemCall(SETITIMER);
        asm.addi(script, script, ITIMERVAL_BYTES);
        read(word);
        read(count);
        read(A0);
        if (asm.has(Extension.V)) {
            for (int first = 0; first < REGISTERS; first += 8) {
                asm.vl8r(VReg.of(first), A0);
                asm.addi(A0, A0, 8 * asm.cpu().vlenb());
            }
            asm.vsetvl(ZERO, count, word);
        }
        asm.mv(TP, script);
        asm.addi(GP, cursor, Long.BYTES);
        asm.addi(script, script, REGISTERS * Long.BYTES);
        asm.sd(script, header, SAVED_SCRIPT);
        asm.sd(cursor, header, SAVED_CURSOR);
        asm.jr(address);
    }

    private void resume() {
        reload();
        asm.sub(word, GP, cursor);
        asm.addi(word, word, -(1 + REGISTERS) * Long.BYTES);
        asm.sd(word, cursor, 0);
        asm.mv(cursor, GP);
        asm.j(next);
    }

    private void reload() {
        asm.li(header, Layout.OUTPUT);
        asm.ld(script, header, SAVED_SCRIPT);
        asm.ld(cursor, header, SAVED_CURSOR);
    }

    private void catchSignals() {
        Label install = asm.label("install");
        asm.jal(address, install);
        reload();
        asm.sd(A0, header, SIGNAL);
        asm.ld(word, A2, UCONTEXT_PC);
        asm.sd(word, header, FAULT_PC);
        asm.ld(word, A1, SIGINFO_ADDRESS);
        asm.sd(word, header, FAULT_ADDRESS);
        asm.j(finish);

        asm.bind(install);
        asm.addi(SP, SP, -32);
        asm.li(word, Layout.SIGNAL_STACK);
        structure(word, 0, Layout.PAGE);
        asm.mv(A0, SP);
        asm.li(A1, 0);
        systemCall(SIGALTSTACK);
        structure(address, SA_SIGINFO_ONSTACK, -1);
        for (Signal signal : Signal.values()) {
            asm.li(A0, signal.number());
            asm.mv(A1, SP);
            asm.li(A2, 0);
            asm.li(A3, Long.BYTES);
            systemCall(RT_SIGACTION);
        }
    }

    /** Puts three words at sp, which is the shape of both {@code stack_t} and {@code sigaction}. */
    private void structure(XReg first, long second, long third) {
        asm.sd(first, SP, 0);
        asm.li(count, second);
        asm.sd(count, SP, Long.BYTES);
        asm.li(count, third);
        asm.sd(count, SP, 2 * Long.BYTES);
    }

    private void finish() {
        Label exit = asm.label("exit");
        asm.bind(finish);
        asm.li(A0, 1);
        asm.mv(A1, header);
        asm.sub(A2, cursor, header);
        systemCall(WRITE);
        asm.bltz(A0, exit);
        asm.add(header, header, A0);
        asm.bne(header, cursor, finish);
        asm.li(A0, 0);
        asm.bind(exit);
        systemCall(EXIT_GROUP);
    }

    private void systemCall(int number) {
        asm.li(A7, number);
        asm.ecall();
    }
}
