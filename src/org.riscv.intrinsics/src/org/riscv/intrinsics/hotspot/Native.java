package org.riscv.intrinsics.hotspot;

import jdk.internal.misc.Unsafe;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/** System calls and raw memory on Linux riscv64. Everything goes through one downcall handle. */
@SuppressWarnings("restricted") // The modes' JVM options enable native access.
public final class Native {
    static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private static final int SYS_MMAP = 222;
    private static final int SYS_MPROTECT = 226;
    private static final int SYS_FLUSH_ICACHE = 259;
    private static final int READ_EXECUTE = 5;
    private static final int READ_WRITE = 3;
    private static final int PRIVATE_ANONYMOUS = 0x22;
    private static final int ARGUMENTS = 7;

    private Native() {}

    /** Linking a downcall is slow, so it waits until one is needed. */
    private static final class Downcall {
        static final MethodHandle HANDLE = link();
        static final long SYSCALL =
                Linker.nativeLinker().defaultLookup().findOrThrow("syscall").address();

        private static MethodHandle link() {
            ValueLayout[] arguments = new ValueLayout[ARGUMENTS];
            Arrays.fill(arguments, ValueLayout.JAVA_LONG);
            return Linker.nativeLinker()
                    .downcallHandle(FunctionDescriptor.of(ValueLayout.JAVA_LONG, arguments));
        }
    }

    /** Calls a C function with up to seven integer arguments. */
    public static long call(long function, long... arguments) {
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        try {
            return (long)
                    Downcall.HANDLE.invokeExact(
                            MemorySegment.ofAddress(function),
                            a[0],
                            a[1],
                            a[2],
                            a[3],
                            a[4],
                            a[5],
                            a[6]);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("a downcall threw", e);
        }
    }

    /** Makes a system call, whose number comes first. It gives -1 on failure. */
    static long syscall(long... numberAndArguments) {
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
        if (syscall(SYS_FLUSH_ICACHE, address, end, 0) != 0) {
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
        UNSAFE.copyMemory(null, address, bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET, length);
        return bytes;
    }

    private static void write(long address, byte[] bytes) {
        UNSAFE.copyMemory(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET, null, address, bytes.length);
    }
}
