package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Collections;

/** Loads and calls machine code on Linux riscv64, with only the JDK's public API. */
public final class CodeMemory {
    static final int READ_WRITE = 3;
    static final int READ_WRITE_EXECUTE = 7;

    private static final int PRIVATE_ANONYMOUS_UNRESERVED = 0x4022;
    private static final int FIXED_NOREPLACE = 0x100000;
    private static final int SYS_MMAP = 222;
    private static final int SYS_FLUSH_ICACHE = 259;
    private static final int ARGUMENTS = 7;

    private static final MemorySegment SYSCALL =
            Linker.nativeLinker().defaultLookup().find("syscall").orElseThrow();

    private static final MemoryLayout[] WORDS =
            Collections.nCopies(ARGUMENTS, JAVA_LONG).toArray(new MemoryLayout[0]);

    /** One shape serves every call, since each shape takes long to link. */
    private static final MethodHandle CALL =
            Linker.nativeLinker().downcallHandle(FunctionDescriptor.of(JAVA_LONG, WORDS));

    private CodeMemory() {}

    /** Copies machine code into new executable memory. */
    public static MemorySegment load(byte[] code) throws IOException {
        MemorySegment memory = map(code.length, READ_WRITE_EXECUTE);
        memory.asByteBuffer().put(code);
        flush(memory);
        return memory;
    }

    /** Calls a C function with up to seven integer arguments. */
    public static long call(MemorySegment function, long... arguments) {
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        try {
            return (long) CALL.invokeExact(function, a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("a downcall threw", e);
        }
    }

    /** Has every hart fetch code anew, once they can all see this thread's stores. */
    static void flush(MemorySegment code) throws IOException {
        VarHandle.fullFence();
        if (syscall(SYS_FLUSH_ICACHE, code.address(), code.address() + code.byteSize(), 0) != 0) {
            throw new IOException("cannot flush the instruction cache");
        }
    }

    static MemorySegment map(long bytes, int protection) throws IOException {
        long address = syscall(SYS_MMAP, 0, bytes, protection, PRIVATE_ANONYMOUS_UNRESERVED, -1, 0);
        if (address == -1) {
            throw new IOException("cannot map " + bytes + " bytes");
        }
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }

    /** Memory that allows everything, where there was none. */
    static MemorySegment mapAt(long address, long bytes) throws IOException {
        int flags = PRIVATE_ANONYMOUS_UNRESERVED | FIXED_NOREPLACE;
        if (syscall(SYS_MMAP, address, bytes, READ_WRITE_EXECUTE, flags, -1, 0) != address) {
            throw new IOException("cannot map %d bytes at %#x".formatted(bytes, address));
        }
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }

    /** Makes a system call, whose number comes first. It gives -1 on failure. */
    static long syscall(long... numberAndArguments) {
        return call(SYSCALL, numberAndArguments);
    }
}
