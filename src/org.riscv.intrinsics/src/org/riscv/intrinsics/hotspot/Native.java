package org.riscv.intrinsics.hotspot;

import jdk.internal.misc.Unsafe;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.hotspot.ffi.Downcall;

import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/** System calls and raw memory on Linux riscv64. */
public final class Native {
    public static final Unsafe UNSAFE = Unsafe.getUnsafe();

    /** Where an array's bytes start. */
    public static final long BYTES_OFFSET = baseOffset("BYTE");

    private static final int SYS_MMAP = 222;
    private static final int SYS_MPROTECT = 226;
    private static final int SYS_FLUSH_ICACHE = 259;
    private static final int READ_EXECUTE = 5;
    private static final int READ_WRITE = 3;
    private static final int PRIVATE_ANONYMOUS = 0x22;

    private Native() {}

    /** One of Unsafe's constants, which is an int in JDK 21 and later a long. */
    static long baseOffset(String elementType) {
        try {
            Field field = Unsafe.class.getField("ARRAY_" + elementType + "_BASE_OFFSET");
            return UNSAFE.getInt(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field));
        } catch (NoSuchFieldException e) {
            throw new LinkageError("this JDK's Unsafe has changed", e);
        }
    }

    /** The address of HotSpot's {@code JavaThread} for this platform thread. */
    public static long thread() throws Declined {
        return UNSAFE.getLong(
                Thread.currentThread(), new JdkField("java.lang.Thread", "eetop", "J").offset());
    }

    /** A function of libc's. */
    public static long function(String name) {
        return Downcall.find(name);
    }

    /** Calls a C function with up to seven integer arguments. */
    public static long call(long function, long... arguments) {
        return Downcall.call(function, arguments);
    }

    /** As {@link #call}, with a method of the JDK's as the Java caller that JNI sees. */
    public static long callFromJdk(long function, long... arguments) {
        return Downcall.callFromJdk(function, arguments);
    }

    /** A C string that is never freed. */
    public static long text(String value) {
        return keep((value + '\0').getBytes(StandardCharsets.US_ASCII), 1);
    }

    /** Makes a system call, whose number comes first. It gives -1 on failure. */
    private static long syscall(long... numberAndArguments) {
        return call(Downcall.SYSCALL, numberAndArguments);
    }

    /** Copies bytes to memory that is never freed, at a multiple of {@code alignment}. */
    public static long keep(byte[] bytes, int alignment) {
        long address =
                (UNSAFE.allocateMemory(bytes.length + alignment) + alignment - 1) & -alignment;
        write(address, bytes);
        return address;
    }

    /** Copies code to new executable pages, and gives their address. */
    public static long loadCode(byte[] code) throws Declined {
        long address = syscall(SYS_MMAP, 0, code.length, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0);
        if (address == -1) {
            throw new Declined("mmap failed");
        }
        patchCode(address, code);
        return address;
    }

    /** Overwrites code in this process. Its pages stay executable meanwhile, for other threads. */
    public static void patchCode(long address, byte[] code) throws Declined {
        long end = address + code.length;
        protect(address, end, READ_EXECUTE | READ_WRITE);
        write(address, code);
        protect(address, end, READ_EXECUTE);
        flush(address, end);
    }

    /** Writes code to memory that is already writable and executable. */
    public static void writeCode(long address, byte[] code) throws Declined {
        write(address, code);
        flush(address, address + code.length);
    }

    /** Other harts must see the stores before Linux asks them to fetch their instructions anew. */
    private static void flush(long start, long end) throws Declined {
        UNSAFE.fullFence();
        if (syscall(SYS_FLUSH_ICACHE, start, end, 0) != 0) {
            throw new Declined("the instruction cache can't be flushed");
        }
    }

    private static void protect(long start, long end, int protection) throws Declined {
        long page = start & -UNSAFE.pageSize();
        if (syscall(SYS_MPROTECT, page, end - page, protection) != 0) {
            throw new Declined("the system does not let this process write code (mprotect failed)");
        }
    }

    public static byte[] read(long address, int length) {
        byte[] bytes = new byte[length];
        UNSAFE.copyMemory(null, address, bytes, BYTES_OFFSET, length);
        return bytes;
    }

    private static void write(long address, byte[] bytes) {
        UNSAFE.copyMemory(bytes, BYTES_OFFSET, null, address, bytes.length);
    }
}
