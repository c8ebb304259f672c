package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Jdk;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** HotSpot's {@code UnsafeMemoryAccess} table, of the code that may fault and live. */
public final class FaultTable {
    private static final String CLASS =
            Jdk.RUNNING == Jdk.OLDEST ? "_ZN16UnsafeCopyMemory" : "_ZN18UnsafeMemoryAccess";
    private static final String TABLE = CLASS + "6_tableE";
    private static final String LENGTH = CLASS + "13_table_lengthE";
    private static final String CAPACITY = CLASS + "17_table_max_lengthE";

    /** What it needs besides {@link VmStructs#SYMBOLS}. */
    public static final List<String> SYMBOLS = List.of(TABLE, LENGTH, CAPACITY);

    /** A row has the start, the end and the exit. */
    private static final long ROW_BYTES = 3L * Long.BYTES;

    private static final int NEARBY = 12;

    private final int flagOffset;
    private final long table;
    private final long length;
    private final long capacity;

    public FaultTable(Map<String, ElfSymbols.Symbol> symbols) throws Declined {
        table = LibJvm.variable(symbols, TABLE, Long.BYTES);
        length = LibJvm.variable(symbols, LENGTH, Integer.BYTES);
        capacity = LibJvm.variable(symbols, CAPACITY, Integer.BYTES);
        flagOffset = findFlag(new VmStructs(symbols));
    }

    /**
     * Where a thread has {@code _doing_unsafe_access}, which only JVMCI's table tells. It lies soon
     * after {@code _terminated}, and is the one byte there that is set while Unsafe copies them.
     */
    private static int findFlag(VmStructs structs) throws Declined {
        long start = structs.offsetOf("JavaThread", "_terminated", "JavaThread::TerminatedTypes");
        long copy = Native.keep(new byte[NEARBY], 1);
        Native.call(Native.function("memcpy"), copy, Native.thread() + start, NEARBY);
        byte[] idle = Native.read(copy, NEARBY);
        byte[] copying = Native.read(Native.thread() + start, NEARBY);
        int flag = Arrays.mismatch(idle, copying);
        if (flag < 0 || --copying[flag] != 0 || !Arrays.equals(idle, copying)) {
            throw new Declined("this JVM's threads are not as rvi knows them");
        }
        return (int) start + flag;
    }

    /** A guard for one kernel in this JVM. */
    public FaultGuard guard(Cpu cpu) {
        return new FaultGuard(cpu, flagOffset);
    }

    /**
     * Tells HotSpot of the function, which lies at the address for good. Its table has no room to
     * spare, so a longer copy takes its place. The old one stays, as a signal handler may be in it.
     */
    public void register(FaultGuard guard, Binary function, long address) {
        int rows = UNSAFE.getInt(length);
        int room = UNSAFE.getInt(capacity) + 1;
        long longer = UNSAFE.allocateMemory(room * ROW_BYTES);
        UNSAFE.copyMemory(UNSAFE.getLong(table), longer, rows * ROW_BYTES);
        long cell = longer + rows * ROW_BYTES;
        for (Label label : List.of(guard.start(), guard.end(), guard.end())) {
            UNSAFE.putLong(cell, address + function.offsetOf(label));
            cell += Long.BYTES;
        }
        UNSAFE.putLongVolatile(null, table, longer);
        UNSAFE.putIntVolatile(null, capacity, room);
        UNSAFE.putIntVolatile(null, length, rows + 1);
    }
}
