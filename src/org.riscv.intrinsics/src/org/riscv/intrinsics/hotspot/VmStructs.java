package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.binding.Declined;

import java.util.List;
import java.util.Map;

/** The tables in which HotSpot tells debuggers and JVMCI how its own classes are laid out. */
public final class VmStructs {
    private static final String DEBUGGERS = "_ZN9VMStructs21localHotSpotVMStructsE";
    private static final String JVMCIS = "_ZN14JVMCIVMStructs21localHotSpotVMStructsE";
    private static final String STRIDE = "gHotSpotVMStructEntryArrayStride";
    private static final String CLASS_NAME = "gHotSpotVMStructEntryTypeNameOffset";
    private static final String FIELD_NAME = "gHotSpotVMStructEntryFieldNameOffset";
    private static final String FIELD_TYPE = "gHotSpotVMStructEntryTypeStringOffset";
    private static final String OFFSET = "gHotSpotVMStructEntryOffsetOffset";

    /** The tables, and the variables that locate their columns. */
    public static final List<String> SYMBOLS =
            List.of(DEBUGGERS, JVMCIS, STRIDE, CLASS_NAME, FIELD_NAME, FIELD_TYPE, OFFSET);

    private final Map<String, ElfSymbols.Symbol> symbols;

    /** Takes those of {@link #SYMBOLS} that the JVM has. */
    public VmStructs(Map<String, ElfSymbols.Symbol> symbols) {
        this.symbols = symbols;
    }

    /** Where a field of this C++ type lies in its object. */
    public long offsetOf(String className, String field, String type) throws Declined {
        long classColumn = value(CLASS_NAME);
        long stride = value(STRIDE);
        for (String name : List.of(JVMCIS, DEBUGGERS)) {
            ElfSymbols.Symbol table = symbols.get(name);
            for (int at = 0; table != null && at < table.size(); at += (int) stride) {
                long row = table.address() + at;
                if (holds(row + classColumn, className)
                        && holds(row + value(FIELD_NAME), field)
                        && holds(row + value(FIELD_TYPE), type)) {
                    return UNSAFE.getLong(row + value(OFFSET));
                }
            }
        }
        throw new Declined("this JVM has no " + type + " " + className + "::" + field);
    }

    private long value(String variable) throws Declined {
        return UNSAFE.getLong(LibJvm.variable(symbols, variable, Long.BYTES));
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
