package org.riscv.intrinsics.graal;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.Native;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Lets JVMCI install code on a stock riscv64 JDK 25.
 *
 * <p>There {@code CodeInstaller::pd_relocate} and {@code pd_relocate_JavaMethod} are {@code
 * Unimplemented()} (JDK-8331704), so the JVM aborts at the first mark or call in any code. All they
 * must do is return, the first with false. This overwrites the process's own copies of them, and
 * only if their bodies are recognised as the abort. No file is changed.
 */
final class JvmciRepair {
    private static final Map<String, String> FUNCTIONS =
            Map.of(
                    "pd_relocate",
                    "_ZN13CodeInstaller11pd_relocateEPhi",
                    "pd_relocate_JavaMethod",
                    "_ZN13CodeInstaller22pd_relocate_JavaMethodER10CodeBufferR12methodHandleiP8JVMCIEnv");
    private static final String ABORT = "_Z20report_unimplementedPKci";

    private static final int OPCODE = 0x7f;
    private static final int C_RET = 0x8082;

    /** What a body of the function is. */
    enum Body {
        /** Straight-line code that ends by calling the abort. */
        ABORTS,
        /** It can return, and never calls the abort. */
        WORKS,
        UNKNOWN
    }

    private JvmciRepair() {}

    static List<String> symbols() {
        List<String> names = new ArrayList<>(FUNCTIONS.values());
        names.add(ABORT);
        return names;
    }

    static void apply(LibJvm libjvm, Map<String, ElfSymbols.Symbol> symbols) throws Declined {
        List<String> names = symbols();
        names.removeAll(symbols.keySet());
        if (!names.isEmpty()) {
            throw new Declined(libjvm.file() + " has no symbol " + Collections.min(names));
        }
        long abort = Objects.requireNonNull(symbols.get(ABORT)).address();
        List<Long> aborting = new ArrayList<>();
        for (Map.Entry<String, String> named : FUNCTIONS.entrySet()) {
            ElfSymbols.Symbol function = Objects.requireNonNull(symbols.get(named.getValue()));
            Body body =
                    classify(
                            Native.read(function.address(), function.size()),
                            abort - function.address());
            if (body == Body.UNKNOWN) {
                throw new Declined(
                        "CodeInstaller::"
                                + named.getKey()
                                + " in "
                                + libjvm.file()
                                + " is not recognised");
            }
            if (body == Body.ABORTS) {
                aborting.add(function.address());
            }
        }
        for (long address : aborting) {
            Native.patchCode(address, returnFalse());
        }
    }

    static byte[] returnFalse() {
        Assembler asm = new Assembler(new Cpu(Set.of(), 0, false));
        asm.li(XReg.A0, 0);
        asm.ret();
        return asm.code().link().bytes();
    }

    /** Reads a function's code, given the distance from its start to the abort. */
    static Body classify(byte[] code, long abort) {
        ByteBuffer halves =
                ByteBuffer.wrap(Arrays.copyOf(code, code.length + Short.BYTES))
                        .order(ByteOrder.LITTLE_ENDIAN);
        boolean returns = false;
        boolean straight = true;
        int previous = 0;
        for (int at = 0; at + Short.BYTES <= code.length; ) {
            boolean compressed = (halves.getChar(at) & 3) != 3;
            int insn = compressed ? halves.getChar(at) : halves.getInt(at);
            int next = at + (compressed ? Short.BYTES : Insn.BYTES);
            if (calls(previous, insn, abort - at)) {
                boolean whole = straight && next == code.length && code.length >= 2 * Insn.BYTES;
                return whole ? Body.ABORTS : Body.UNKNOWN;
            }
            returns |=
                    insn == C_RET
                            || insn == Insn.of(Op.JALR, XReg.ZERO, new Imm(0), XReg.RA).encode();
            straight &= !transfersControl(insn, compressed);
            previous = insn;
            at = next;
        }
        return returns ? Body.WORKS : Body.UNKNOWN;
    }

    /** Whether this is a {@code jal}, or the end of {@code auipc; jalr}, that goes this far. */
    private static boolean calls(int previous, int insn, long distance) {
        if ((insn & OPCODE) == Op.JALR.bits() && (previous & OPCODE) == Op.AUIPC.bits()) {
            return (long) (previous & -4096) + (insn >> 20) - Insn.BYTES == distance;
        }
        return distance == (int) distance
                && Field.JUMP_OFFSET.fits((int) distance)
                && insn == Insn.of(Op.JAL, XReg.RA, new Imm((int) distance)).encode();
    }

    private static boolean transfersControl(int insn, boolean compressed) {
        if (!compressed) {
            int opcode = insn & OPCODE;
            return opcode == Op.BEQ.bits() || opcode == Op.JAL.bits() || opcode == Op.JALR.bits();
        }
        boolean jumpOrBranch = (insn & 3) == 1 && insn >> 13 >= 5;
        boolean jumpRegister = (insn & 0xe07f) == 0x8002;
        return jumpOrBranch || jumpRegister;
    }
}
