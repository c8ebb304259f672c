package org.riscv.intrinsics.tools.model.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A trace as the straight-line assembly that llvm-mca reads. */
public final class Disassembly {
    /**
     * The target that all of LLVM's programs are given: it has whatever a JVM or library may run.
     */
    static final List<String> TARGET =
            List.of(
                    "-mtriple=riscv64",
                    "-mattr=+m,+a,+f,+d,+c,+v,+zba,+zbb,+zbc,+zbs,+zbkb,+zcb,+zfa,+zfh,+zicond,+zicboz,+zvbb,+zvbc,+zvkg,+zvkned,+zvknhb");

    private static final int VSETVL_MASK = 0xfe00707f;
    private static final int RD_AND_RS1 = 0x000f8f80;
    private static final int OPCODE_AND_RD = 0xfff;
    private static final int FENCE_OPCODE = Op.FENCE.bits();

    private final Trace trace;
    private final Map<Integer, String> lines = new LinkedHashMap<>();

    Disassembly(Trace trace) {
        this.trace = trace;
        for (int at = 0; at < trace.size(); at++) {
            lines.put(modelled(at), "");
        }
        Iterator<String> text = disassemble(lines.keySet()).iterator();
        lines.replaceAll((unused, unusedToo) -> text.next());
    }

    /**
     * Instructions from {@code start} up to {@code end}, after the one at {@code vset} unless that
     * is -1.
     */
    String text(int vset, int start, int end) {
        StringBuilder text = new StringBuilder();
        if (vset >= 0) {
            text.append(lines.get(modelled(vset))).append('\n');
        }
        for (int at = start; at < end; at++) {
            text.append(lines.get(modelled(at))).append('\n');
        }
        return text.toString();
    }

    /**
     * llvm-mca can't see a vtype that is held in a register, and no model has fences. And if the
     * first load of a kind goes to x0, as HotSpot's null checks do, it stalls on every later one;
     * so those go to gp, which traced code never uses.
     */
    private int modelled(int at) {
        int word = trace.instruction(at);
        if ((word & VSETVL_MASK) == Op.VSETVL.bits()) {
            return Op.VSETVLI.bits() | (word & RD_AND_RS1) | trace.vtype(at) << 20;
        }
        if ((word & OPCODE_AND_RD) == Op.LB.bits()) {
            return word | XReg.GP.number() << 7;
        }
        boolean isFence = (word & 0x607f) == FENCE_OPCODE;
        return isFence ? Op.ADDI.bits() : word;
    }

    /** A line for each instruction. */
    public static List<String> disassemble(Collection<Integer> words) {
        StringBuilder bytes = new StringBuilder();
        for (int word : words) {
            for (int i = 0; i < ((word & 3) == 3 ? 4 : 2); i++) {
                bytes.append((word >>> (Byte.SIZE * i)) & 0xff).append(' ');
            }
            bytes.append('\n');
        }
        Command llvm = Command.of(Toolchain.llvm("llvm-mc"), "--disassemble", "-triple=riscv64");
        llvm.with(TARGET.getLast()).input(bytes.toString().getBytes(UTF_8));
        Outcome outcome = llvm.capture().orThrow();
        Stream<String> output = outcome.out().lines().map(String::strip);
        List<String> text = output.filter(line -> !line.startsWith(".")).toList();
        if (text.size() != words.size()) {
            throw new ToolException(
                    "llvm-mc does not know every instruction of a trace: " + outcome.err());
        }
        return text;
    }
}
