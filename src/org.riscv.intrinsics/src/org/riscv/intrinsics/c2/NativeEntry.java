package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.ArrayList;
import java.util.List;

/**
 * The JNI function behind a {@link Bridge}: it pins each array, calls the stub as C2 would, and
 * lets the arrays go.
 *
 * <p>It pins with HotSpot's own functions, not those of its {@code JNIEnv}. Under {@code
 * -Xcheck:jni} those make copies, which lack the length before a key and part an output from the
 * input that it overwrites.
 */
final class NativeEntry {
    /** The environment and the class come before the method's own parameters. */
    private static final int FIRST_PARAMETER = 2;

    private static final int REGISTERS = 8;

    /** The frame holds the link, the argument registers, a pointer for each, and these two. */
    private static final int SAVED_THREAD = 2 * REGISTERS * Long.BYTES;

    private static final int RESULT = SAVED_THREAD + Long.BYTES;
    private static final int LOCALS_BYTES = RESULT + Long.BYTES;
    static final int FRAME_BYTES = LOCALS_BYTES + 2 * Long.BYTES;

    /**
     * What it needs of the JVM.
     *
     * @param pin {@code GetPrimitiveArrayCritical}
     * @param unpin {@code ReleasePrimitiveArrayCritical}
     * @param environmentOffset where a thread's {@code JNIEnv} lies in its {@code JavaThread}
     */
    record Jvm(long pin, long unpin, long environmentOffset) {}

    private final Assembler asm;
    private final Jvm jvm;

    /** For each of the stub's parameters, how it is {@linkplain #carriers carried}. */
    private final List<String> sources = new ArrayList<>();

    /** For each source, the number of the first parameter that carries it. */
    private final List<Integer> firsts = new ArrayList<>();

    NativeEntry(Cpu cpu, Jvm jvm, Binding binding) {
        this.asm = new Assembler(cpu);
        this.jvm = jvm;
        int next = FIRST_PARAMETER;
        for (Binding.Passed passed : binding.passedToStub()) {
            firsts.add(next);
            sources.add(carriers(passed));
            next += sources.getLast().length();
        }
    }

    /** The parameters of a native method that carry an argument: I an int, J a long, L an array. */
    static String carriers(Binding.Passed passed) {
        return switch (passed.source().kind()) {
            case RANGE -> "LI";
            case ADDRESS -> "JI";
            case ARRAY, CELL -> "L";
            case UNUSED -> "";
            default -> passed.argument().width().type().descriptorString();
        };
    }

    /** The function, which calls the stub at this address. */
    Code function(long stub) {
        KernelCode.enterFrame(asm);
        asm.addi(XReg.SP, XReg.SP, -LOCALS_BYTES);
        for (int i = 0; i < REGISTERS; i++) {
            asm.sd(argument(i), XReg.SP, i * Long.BYTES);
        }
        asm.sd(FaultGuard.THREAD, XReg.SP, SAVED_THREAD);
        asm.addConstant(FaultGuard.THREAD, XReg.A0, -jvm.environmentOffset(), XReg.T0);
        for (int i = 0; i < sources.size(); i++) {
            if (isArray(i)) {
                asm.li(XReg.A2, 0);
                callWithArray(jvm.pin(), i);
                asm.sd(XReg.A0, XReg.SP, pointer(i));
            }
        }
        for (int i = 0; i < sources.size(); i++) {
            pass(i);
        }
        asm.la(XReg.T1, Table.ofLongs("stub", stub));
        asm.ld(XReg.T1, XReg.T1, 0);
        asm.jalr(XReg.RA, XReg.T1, 0);
        asm.sd(XReg.A0, XReg.SP, RESULT);
        for (int i = sources.size() - 1; i >= 0; i--) {
            if (isArray(i)) {
                asm.ld(XReg.A2, XReg.SP, pointer(i));
                asm.li(XReg.A3, 0);
                callWithArray(jvm.unpin(), i);
            }
        }
        asm.ld(XReg.A0, XReg.SP, RESULT);
        asm.ld(FaultGuard.THREAD, XReg.SP, SAVED_THREAD);
        KernelCode.leaveFrame(asm);
        asm.ret();
        return asm.code();
    }

    private boolean isArray(int source) {
        return sources.get(source).startsWith("L");
    }

    private void callWithArray(long function, int source) {
        asm.ld(XReg.A0, XReg.SP, parameter(0));
        asm.ld(XReg.A1, XReg.SP, parameter(firsts.get(source)));
        asm.li(XReg.T1, function);
        asm.jalr(XReg.RA, XReg.T1, 0);
    }

    /** A source is an int, or a pointer to which an int that follows is added. */
    private void pass(int source) {
        String passed = sources.get(source);
        int first = firsts.get(source);
        if (passed.equals("I")) {
            asm.lw(argument(source), XReg.SP, parameter(first));
        } else if (!passed.isEmpty()) {
            asm.ld(argument(source), XReg.SP, isArray(source) ? pointer(source) : parameter(first));
        }
        if (passed.length() > 1) {
            asm.lw(XReg.T0, XReg.SP, parameter(first + 1));
            asm.add(argument(source), argument(source), XReg.T0);
        }
    }

    /** Where a parameter lies above sp: in this frame, or beyond it in the caller's. */
    private static int parameter(int number) {
        return number < REGISTERS
                ? number * Long.BYTES
                : FRAME_BYTES + (number - REGISTERS) * Long.BYTES;
    }

    private static int pointer(int source) {
        return (REGISTERS + source) * Long.BYTES;
    }

    private static XReg argument(int number) {
        return XReg.of(XReg.A0.number() + number);
    }
}
