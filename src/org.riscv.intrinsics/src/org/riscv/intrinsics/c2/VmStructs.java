package org.riscv.intrinsics.c2;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.hotspot.Declined;

import java.util.List;

/** The table in which HotSpot tells debuggers how its own classes are laid out. */
final class VmStructs {
    private static final String TABLE = "gHotSpotVMStructs";
    private static final String STRIDE = "gHotSpotVMStructEntryArrayStride";
    private static final String CLASS_NAME = "gHotSpotVMStructEntryTypeNameOffset";
    private static final String FIELD_NAME = "gHotSpotVMStructEntryFieldNameOffset";
    private static final String FIELD_TYPE = "gHotSpotVMStructEntryTypeStringOffset";
    private static final String OFFSET = "gHotSpotVMStructEntryOffsetOffset";

    /** The variables, of 8 bytes each, that locate the table and its columns. */
    static final List<String> SYMBOLS =
            List.of(TABLE, STRIDE, CLASS_NAME, FIELD_NAME, FIELD_TYPE, OFFSET);

    private final Symbols symbols;

    VmStructs(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Where a field of this C++ type lies in its object. */
    long offsetOf(String className, String field, String type) throws Declined {
        long classColumn = value(CLASS_NAME);
        long stride = value(STRIDE);
        for (long row = value(TABLE); UNSAFE.getLong(row + classColumn) != 0; row += stride) {
            if (holds(row + classColumn, className)
                    && holds(row + value(FIELD_NAME), field)
                    && holds(row + value(FIELD_TYPE), type)) {
                return UNSAFE.getLong(row + value(OFFSET));
            }
        }
        throw new Declined("this JVM has no " + type + " " + className + "::" + field);
    }

    private long value(String variable) {
        return UNSAFE.getLong(symbols.address(variable));
    }

    /** Whether the cell points at this C string. */
    private static boolean holds(long cell, String text) {
        long start = UNSAFE.getLong(cell);
        for (int i = 0; start != 0 && i < text.length(); i++) {
            if (UNSAFE.getByte(start + i) != text.charAt(i)) {
                return false;
            }
        }
        return start != 0 && UNSAFE.getByte(start + text.length()) == 0;
    }
}
