package org.riscv.intrinsics.hotspot.ffi;

import jdk.internal.access.SharedSecrets;
import jdk.internal.foreign.abi.ABIDescriptor;
import jdk.internal.foreign.abi.NativeEntryPoint;
import jdk.internal.foreign.abi.VMStorage;
import jdk.internal.loader.BootLoader;
import jdk.internal.misc.Unsafe;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;

/**
 * Links through the layer beneath {@link java.lang.foreign.Linker}. That class spins dozens of
 * others for its first downcall, which would be most of what the agent costs in time and memory.
 * The layer is private to the JDK and has changed in an update, so the caller must expect a
 * failure.
 */
final class ShortcutLinker {
    private static final String ARRANGER =
            "jdk.internal.foreign.abi.riscv64.linux.LinuxRISCV64CallArranger";
    private static final int INTEGER_REGISTERS = 0;

    private ShortcutLinker() {}

    /** The address of a function of libc's, which the JDK's own libraries depend on. */
    static long find(String name) {
        BootLoader.loadLibrary("java");
        long address = BootLoader.getNativeLibraries().find(name);
        if (address == 0) {
            throw new UnsatisfiedLinkError(name);
        }
        return address;
    }

    /** A handle of this type, all longs, that calls its first argument with the others. */
    static MethodHandle link(MethodType type) throws Throwable {
        ABIDescriptor abi = convention();
        VMStorage[] arguments = new VMStorage[type.parameterCount()];
        arguments[0] = abi.targetAddrStorage();
        System.arraycopy(
                abi.inputStorage[INTEGER_REGISTERS], 0, arguments, 1, arguments.length - 1);
        VMStorage[] result = {abi.outputStorage[INTEGER_REGISTERS][0]};
        boolean returnBuffer = false;
        int capturedState = 0;
        boolean leavesJava = true;
        boolean heapAddresses = false;
        NativeEntryPoint entry =
                (NativeEntryPoint)
                        factory()
                                .invokeExact(
                                        abi,
                                        arguments,
                                        result,
                                        type,
                                        returnBuffer,
                                        capturedState,
                                        leavesJava,
                                        heapAddresses);
        return SharedSecrets.getJavaLangInvokeAccess().nativeMethodHandle(entry);
    }

    /** The JDK's own description of the C calling convention. */
    private static ABIDescriptor convention() throws ReflectiveOperationException {
        Field field = Class.forName(ARRANGER, true, null).getDeclaredField("CLinux");
        Unsafe unsafe = Unsafe.getUnsafe();
        return (ABIDescriptor)
                unsafe.getReference(unsafe.staticFieldBase(field), unsafe.staticFieldOffset(field));
    }

    /** Looked up by name, since its last parameter came in updates of some JDKs. */
    private static MethodHandle factory() throws ReflectiveOperationException {
        MethodType type =
                MethodType.methodType(
                        NativeEntryPoint.class,
                        ABIDescriptor.class,
                        VMStorage[].class,
                        VMStorage[].class,
                        MethodType.class,
                        boolean.class,
                        int.class,
                        boolean.class);
        Lookup lookup = MethodHandles.lookup();
        try {
            return lookup.findStatic(
                    NativeEntryPoint.class, "make", type.appendParameterTypes(boolean.class));
        } catch (NoSuchMethodException older) {
            return MethodHandles.dropArguments(
                    lookup.findStatic(NativeEntryPoint.class, "make", type),
                    type.parameterCount(),
                    boolean.class);
        }
    }
}
