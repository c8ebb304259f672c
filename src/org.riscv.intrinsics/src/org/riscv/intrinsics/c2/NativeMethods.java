package org.riscv.intrinsics.c2;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.KernelCode;

import java.lang.instrument.Instrumentation;

/** Gives native methods of the JDK's packages their functions, with JNI's RegisterNatives. */
final class NativeMethods {
    private static final int JNI_VERSION_1_8 = 0x10008;
    private static final int ROW_WORDS = 3;

    /** The places of functions in JNI's tables, as its specification numbers them. */
    private static final int GET_ENV = 6;

    private static final int FIND_CLASS = 6;
    private static final int REGISTER_NATIVES = 215;
    private static final int PIN_ARRAY = 222;
    private static final int UNPIN_ARRAY = 223;

    private static final JdkField AGENT_STATE =
            new JdkField("sun.instrument.InstrumentationImpl", "mNativeAgent", "J");

    private final long environment;
    private final long functions;
    private final long register;

    /** For use on this thread only, whose {@code JNIEnv} it holds. */
    NativeMethods(Cpu cpu, Symbols symbols, Instrumentation instrumentation) throws Declined {
        long cell = Native.keep(new byte[Long.BYTES], Long.BYTES);
        // JNI_GetCreatedJavaVMs finds no JVM while agents start. An agent's state begins with it.
        long vm = UNSAFE.getLong(UNSAFE.getLong(instrumentation, AGENT_STATE.offset()));
        if ((int) Native.call(function(UNSAFE.getLong(vm), GET_ENV), vm, cell, JNI_VERSION_1_8)
                != 0) {
            throw new Declined("this thread has no JNI environment");
        }
        environment = UNSAFE.getLong(cell);
        if (symbols.has(Symbols.JNI_FUNCTIONS)) {
            functions = symbols.address(Symbols.JNI_FUNCTIONS);
        } else if (UserOptions.current().isOn("CheckJNICalls")) {
            throw new Declined("under -Xcheck:jni this JVM's stubs would get copies of arrays");
        } else {
            functions = UNSAFE.getLong(environment);
        }
        register = Native.loadCode(findAndRegister(cpu, functions));
    }

    private static long function(long table, int index) {
        return UNSAFE.getLong(table + (long) index * Long.BYTES);
    }

    NativeEntry.Jvm jvm() throws Declined {
        return new NativeEntry.Jvm(
                function(functions, PIN_ARRAY),
                function(functions, UNPIN_ARRAY),
                environment - Native.thread());
    }

    /**
     * A function of (environment, class name, row). It is one, because the class's local reference
     * would not outlive a return to Java.
     */
    private static byte[] findAndRegister(Cpu cpu, long functions) {
        Assembler asm = new Assembler(cpu);
        KernelCode.enterFrame(asm);
        asm.addi(XReg.SP, XReg.SP, -2 * Long.BYTES);
        asm.sd(XReg.A0, XReg.SP, 0);
        asm.sd(XReg.A2, XReg.SP, Long.BYTES);
        asm.li(XReg.T1, function(functions, FIND_CLASS));
        asm.jalr(XReg.RA, XReg.T1, 0);
        asm.mv(XReg.A1, XReg.A0);
        asm.ld(XReg.A0, XReg.SP, 0);
        asm.ld(XReg.A2, XReg.SP, Long.BYTES);
        asm.li(XReg.A3, 1);
        asm.li(XReg.T1, function(functions, REGISTER_NATIVES));
        asm.jalr(XReg.RA, XReg.T1, 0);
        KernelCode.leaveFrame(asm);
        asm.ret();
        return asm.code().link().bytes();
    }

    /** The class must have that method: a downcall has no way to pass on JNI's exception. */
    void bind(Class<?> owner, String name, String descriptor, long function) {
        UNSAFE.ensureClassInitialized(owner);
        long row = Native.keep(new byte[ROW_WORDS * Long.BYTES], Long.BYTES);
        UNSAFE.putLong(row, Native.text(name));
        UNSAFE.putLong(row + Long.BYTES, Native.text(descriptor));
        UNSAFE.putLong(row + 2 * Long.BYTES, function);
        long className = Native.text(owner.getName().replace('.', '/'));
        if ((int) Native.callFromJdk(register, environment, className, row) != 0) {
            throw new IllegalStateException("RegisterNatives refused " + owner + "." + name);
        }
    }
}
