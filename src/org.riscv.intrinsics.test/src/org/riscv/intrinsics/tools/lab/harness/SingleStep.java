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
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Runs single instructions in QEMU, each from a given state of the machine, with agnostic elements
 * set to ones. A state is an array of bytes, with its parts at the offsets below.
 */
final class SingleStep {
    static final Cpu CPU =
            Cpu.parse("rv64gcv_zba_zbb_zbc_zbs_zvbb_zvbc_zvkg_zvkned_zvknhb_zvl256b");
    static final int CSR_VXSAT = 9;

    /** Integer registers from this one up are part of the state, each at 8 times its number. */
    static final int FIRST_X = 5;

    static final int VL = 256;
    static final int VTYPE = 264;
    static final int VXSAT = 272;

    /** Which of two copies of the instruction runs. */
    static final int COPY = 280;

    /** Afterwards: 0 if it went on, 1 if it jumped over one instruction, 2 if it was illegal. */
    static final int EXIT = 288;

    static final int VECTORS = 512;
    static final int MEMORY = 1536;
    static final int BYTES = 2048;

    /** Where instructions find the state's memory. */
    static final long MEMORY_ADDRESS = Layout.OUTPUT + MEMORY;

    private static final int ADDRESS = 296;
    private static final int STUB_BYTES = 3 * Insn.BYTES;
    private static final int EIGHT_VECTORS = 8 * CPU.vlenb();
    private static final int SIGILL = 4;
    private static final int SA_NODEFER = 0x40000000;
    private static final int WRITE = 64;
    private static final int EXIT_GROUP = 94;
    private static final int RT_SIGACTION = 134;

    private final Assembler asm = new Assembler(CPU);
    private final List<Label> exits =
            List.of(asm.label("went_on"), asm.label("jumped"), asm.label("illegal"));
    private final Map<Integer, Integer> stubs = new HashMap<>();
    private final List<byte[]> states = new ArrayList<>();

    static ByteBuffer view(byte[] state) {
        return ByteBuffer.wrap(state).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The address after the instruction's first copy. */
    long after(Insn insn) {
        return address(insn) + Insn.BYTES;
    }

    /** Adds a run, and gives its index among the results. */
    int add(Insn insn, byte[] before) {
        byte[] state = before.clone();
        view(state).putLong(ADDRESS, address(insn) + state[COPY] * STUB_BYTES);
        states.add(state);
        return states.size() - 1;
    }

    private long address(Insn insn) {
        if (stubs.putIfAbsent(insn.encode(), stubs.size()) == null) {
            for (int copy = 0; copy < 2; copy++) {
                asm.append(insn);
                asm.j(exits.get(0));
                asm.j(exits.get(1));
            }
        }
        return Layout.MONITOR + 2L * STUB_BYTES * stubs.get(insn.encode());
    }

    /** The state after each run. */
    List<byte[]> run() throws IOException {
        emitProgram();
        ByteBuffer script = ByteBuffer.allocate(states.size() * BYTES);
        states.forEach(script::put);
        Elf elf = new Elf();
        elf.add(Layout.MONITOR, asm.code().link().bytes(), Elf.READ_EXECUTE);
        elf.add(Layout.SCRIPT, script.array(), Elf.READ);
        elf.reserve(Layout.OUTPUT - Layout.PAGE, 2 * Layout.PAGE);
        String model = new Profile(CPU.isa(), CPU, Optional.empty()).qemuCpu();
        try (TempFolder scratch = TempFolder.create("step")) {
            Path program = Files.createFile(scratch.folder().resolve("step"));
            program.toFile().setExecutable(true);
            elf.write(program, Layout.MONITOR + 2L * STUB_BYTES * stubs.size());
            byte[] out =
                    Command.of(Toolchain.qemu(), "-cpu")
                            .with(model + "," + Quirk.POISONED_LANES.qemuProperties(), program)
                            .timeout(Duration.ofMinutes(1))
                            .capture()
                            .orThrow()
                            .outBytes();
            return IntStream.range(0, states.size())
                    .mapToObj(i -> Arrays.copyOfRange(out, i * BYTES, (i + 1) * BYTES))
                    .toList();
        }
    }

    /** The state before is at gp, and the state after at sp. */
    private void emitProgram() {
        Label start = asm.label("start");
        Label save = asm.label("save");
        asm.jal(TP, start);
        for (int exit = 2; exit >= 0; exit--) {
            asm.bind(exits.get(exit));
            asm.li(SP, Layout.OUTPUT);
            asm.li(TP, exit);
            asm.j(save);
        }
        asm.bind(start);
        handleIllegalInstructionsAtTp();
        asm.li(SP, Layout.OUTPUT);
        asm.li(GP, Layout.SCRIPT);
        Label next = asm.here("next");
        load();
        asm.bind(save);
        save();
        asm.addConstant(GP, GP, BYTES, TP);
        asm.li(TP, Layout.SCRIPT + (long) states.size() * BYTES);
        asm.bne(GP, TP, next);
        asm.li(A0, 0);
        systemCall(EXIT_GROUP);
    }

    private void handleIllegalInstructionsAtTp() {
        asm.sd(TP, SP, 0);
        asm.li(TP, SA_NODEFER);
        asm.sd(TP, SP, Long.BYTES);
        asm.sd(ZERO, SP, 2 * Long.BYTES);
        asm.li(A0, SIGILL);
        asm.mv(A1, SP);
        asm.li(A2, 0);
        asm.li(A3, Long.BYTES);
        systemCall(RT_SIGACTION);
    }

    private void load() {
        for (int offset = MEMORY; offset < BYTES; offset += EIGHT_VECTORS) {
            move(Op.VL8RE8_V, 0, GP, offset);
            move(Op.VS8R_V, 0, SP, offset);
        }
        moveVectors(Op.VL8RE8_V, GP);
        asm.ld(A0, GP, VL);
        asm.ld(A1, GP, VTYPE);
        asm.emit(Op.VSETVL, ZERO, A0, A1);
        asm.ld(A0, GP, VXSAT);
        asm.emit(Op.CSRRW, ZERO, new Imm(CSR_VXSAT), A0);
        for (int x = FIRST_X; x < 32; x++) {
            asm.ld(XReg.of(x), GP, x * Long.BYTES);
        }
        asm.ld(TP, GP, ADDRESS);
        asm.jr(TP);
    }

    private void save() {
        asm.sd(TP, SP, EXIT);
        for (int x = FIRST_X; x < 32; x++) {
            asm.sd(XReg.of(x), SP, x * Long.BYTES);
        }
        Map.of(VL, Assembler.CSR_VL, VTYPE, Assembler.CSR_VTYPE, VXSAT, CSR_VXSAT)
                .forEach(
                        (offset, csr) -> {
                            asm.csrr(TP, csr);
                            asm.sd(TP, SP, offset);
                        });
        asm.ld(TP, GP, COPY);
        asm.sd(TP, SP, COPY);
        moveVectors(Op.VS8R_V, SP);
        asm.li(A0, 1);
        asm.mv(A1, SP);
        asm.li(A2, BYTES);
        systemCall(WRITE);
    }

    private void moveVectors(Op op, XReg state) {
        for (int v = 0; v < 32; v += 8) {
            move(op, v, state, VECTORS + v * CPU.vlenb());
        }
    }

    private void move(Op op, int first, XReg state, int offset) {
        asm.addi(TP, state, offset);
        asm.emit(op, VReg.of(first), TP);
    }

    private void systemCall(int number) {
        asm.li(A7, number);
        asm.emit(Op.ECALL);
    }
}
