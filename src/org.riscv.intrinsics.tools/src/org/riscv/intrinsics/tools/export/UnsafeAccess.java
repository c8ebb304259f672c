package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.c2.Stub;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.List;
import java.util.Optional;

/**
 * Lets an exported checksum survive a direct buffer whose memory goes away. On a SIGBUS in a range
 * of its {@code UnsafeMemoryAccess} table, with the thread's {@code doing_unsafe_access} set,
 * HotSpot goes on at the end of the range and soon throws {@code InternalError}.
 */
final class UnsafeAccess {
    static final String START = "may_fault";
    static final String END = "may_fault_end";

    private static final XReg THREAD = XReg.of(23);
    private static final String FLAG = "Address(xthread, JavaThread::doing_unsafe_access_offset())";

    private UnsafeAccess() {}

    /** The other stubs are given only arrays. */
    static boolean isNeededBy(Stub stub) {
        return stub == Stub.CRC32 || stub == Stub.CRC32C || stub == Stub.ADLER32;
    }

    /**
     * The stub of a checksum, whose parameters are its kernel's arguments as they come. The flag
     * stands at offset 0 of the thread, until {@link #statement} names its real place.
     */
    static Code function(KernelCode kernel) {
        Assembler asm = new Assembler(kernel.cpu());
        Label start = asm.label(START);
        Label end = asm.label(END);
        asm.li(XReg.T1, 1);
        asm.sb(XReg.T1, THREAD, 0);
        asm.bind(start);
        asm.append(kernel.code());
        asm.bind(end);
        if (asm.has(Extension.V)) {
            asm.comment("A vector load that faulted left vstart at its element. This clears it.");
            asm.vsetivli(XReg.ZERO, 1, VType.of(Sew.E8, Lmul.M1));
        }
        asm.sb(XReg.ZERO, THREAD, 0);
        return new KernelCode(
                        kernel.kernel(), kernel.cpu(), asm.code(), kernel.scratchBytes(), List.of())
                .asFunction(true);
    }

    /** The C++ for an item that {@link #function} has added. */
    static Optional<String> statement(Item item) {
        if (item instanceof Insn insn
                && insn.op() == Op.SB
                && insn.operand(Field.RS1).equals(THREAD)) {
            String value = insn.operand(Field.RS2).equals(XReg.ZERO) ? "zr" : "t1";
            return Optional.of("__ sb(" + value + ", " + FLAG + ");");
        }
        return switch (item instanceof Item.Bind bind ? bind.label().name() : "") {
            case START -> Optional.of("address " + START + " = __ pc();");
            case END ->
                    Optional.of(
                            "UnsafeMemoryAccess::add_to_table(" + START + ", __ pc(), __ pc());");
            default -> Optional.empty();
        };
    }

    /** The C++ that makes room in HotSpot's table, which has just enough for its own stubs. */
    static String enlargement(long rows) {
        return rows == 0
                ? ""
                : """
                    guarantee(UnsafeMemoryAccess::_table_length == 0, "too late to enlarge the table");
                    delete[] UnsafeMemoryAccess::_table;
                    UnsafeMemoryAccess::create_table(UnsafeMemoryAccess::_table_max_length + %d);
                """
                        .formatted(rows);
    }
}
