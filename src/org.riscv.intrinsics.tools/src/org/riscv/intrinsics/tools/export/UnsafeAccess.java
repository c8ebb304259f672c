package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.hotspot.FaultGuard;

import java.util.Optional;

/** An exported stub's {@link FaultGuard}, in HotSpot's own words. */
final class UnsafeAccess {
    private static final String FLAG = "Address(xthread, JavaThread::doing_unsafe_access_offset())";

    private static final String REGISTRATION =
            "UnsafeMemoryAccess::add_to_table(" + FaultGuard.START + ", __ pc(), __ pc());";

    private UnsafeAccess() {}

    /** The C++ for an item that the guard has added. */
    static Optional<Statement> statement(Item item) {
        if (item instanceof Insn insn
                && insn.op() == Op.SB
                && insn.operand(Field.RS1).equals(FaultGuard.THREAD)) {
            return Optional.of(
                    Statement.of(
                            "__ sb(" + Statement.SLOT + ", " + FLAG + ");",
                            insn.operand(Field.RS2)));
        }
        return switch (item instanceof Item.Bind bind ? bind.label().name() : "") {
            case FaultGuard.START ->
                    Optional.of(Statement.of("address " + FaultGuard.START + " = __ pc();"));
            case FaultGuard.END -> Optional.of(Statement.of(REGISTRATION));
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
