package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.core.common.CompressEncoding;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.hotspot.Native;

import java.lang.reflect.Method;

/**
 * The ways from a call site to its callee. Each leaves the entry in t1 and the {@code Method*} in
 * its register, and may overwrite t0 to t6, which hold no argument.
 */
final class Dispatch {
    private static final XReg CLASS = XReg.of(28);
    private static final XReg ROWS = XReg.of(29);
    private static final XReg ROW = XReg.of(30);

    /** A row of an itable holds an interface, and the offset of its methods from the class. */
    private static final int ROW_BYTES = 16;

    /** {@code Method::_vtable_index} of an interface's first method. The others count down. */
    private static final int FIRST_ITABLE_INDEX = -10;

    private Dispatch() {}

    static XReg known(Emitter asm, ResolvedJavaMethod callee) {
        asm.loadConstant(Registers.METHOD, callee.getEncoding());
        return inRegister(asm);
    }

    private static XReg inRegister(Emitter asm) {
        asm.ld(XReg.T1, Registers.METHOD, asm.config.methodCompiledEntryOffset);
        return XReg.T1;
    }

    /** Has the VM find the callee from the bytecode, or throw what the bytecode would. */
    static XReg byTheVm(Emitter asm) {
        asm.loadNumber(
                XReg.T1,
                asm.config.getFieldValue(
                        "CompilerToVM::Data::SharedRuntime_handle_wrong_method_stub",
                        Long.class,
                        "address"));
        return XReg.T1;
    }

    /** The place of a method in its interface's part of an itable, or less than 0. */
    static int itableIndex(HotSpotResolvedJavaMethod method, GraalHotSpotVMConfig config) {
        try {
            Method pointer = method.getClass().getDeclaredMethod("getMethodPointer");
            pointer.setAccessible(true);
            int field = config.getFieldOffset("Method::_vtable_index", Integer.class, "int");
            return FIRST_ITABLE_INDEX - Native.UNSAFE.getInt((long) pointer.invoke(method) + field);
        } catch (ReflectiveOperationException e) {
            throw new Unsupported("interface calls with this JVMCI: " + e);
        }
    }

    static XReg throughVtable(Emitter asm, int offset) {
        loadClass(asm);
        asm.access(Op.LD, Registers.METHOD, CLASS, offset);
        return inRegister(asm);
    }

    private static void loadClass(Emitter asm) {
        asm.loadRawClass(CLASS, Registers.RECEIVER);
        if (asm.config.useCompressedClassPointers) {
            CompressEncoding encoding = asm.config.getKlassEncoding();
            asm.loadNumber(XReg.T0, encoding.getBase());
            asm.scaledAdd(CLASS, CLASS, encoding.getShift(), XReg.T0);
        }
    }

    /** Searches the receiver's itable, which follows its vtable and ends with a row of zeros. */
    static XReg throughItable(
            Emitter asm,
            HotSpotResolvedObjectType named,
            HotSpotResolvedObjectType declaring,
            int index) {
        Label done = new Label();
        Label refused =
                asm.buffer.outOfLine(
                        () -> {
                            byTheVm(asm);
                            asm.buffer.jmp(done);
                        });
        loadClass(asm);
        asm.lw(ROWS, CLASS, vmValue(asm.config, "Klass_vtable_length_offset"));
        asm.scaledAdd(ROWS, ROWS, 3, CLASS);
        if (!named.equals(declaring)) {
            find(asm, named, refused);
        }
        find(asm, declaring, refused);
        asm.lwu(
                XReg.T0,
                ROW,
                vmValue(asm.config, "Klass_vtable_start_offset") - ROW_BYTES + Long.BYTES);
        asm.add(CLASS, CLASS, XReg.T0);
        asm.access(Op.LD, Registers.METHOD, CLASS, index * Long.BYTES);
        asm.branch(Op.BEQ, Registers.METHOD, XReg.ZERO, refused);
        inRegister(asm);
        asm.buffer.bind(done);
        return XReg.T1;
    }

    /** Leaves the row's pointer one past the row. */
    private static void find(Emitter asm, HotSpotResolvedObjectType wanted, Label missing) {
        Label next = new Label();
        asm.loadConstant(XReg.T1, wanted.klass());
        asm.mv(ROW, ROWS);
        asm.buffer.bind(next);
        asm.ld(XReg.T0, ROW, vmValue(asm.config, "Klass_vtable_start_offset"));
        asm.addi(ROW, ROW, ROW_BYTES);
        asm.branch(Op.BEQ, XReg.T0, XReg.ZERO, missing);
        asm.branch(Op.BNE, XReg.T0, XReg.T1, next);
    }

    private static int vmValue(GraalHotSpotVMConfig config, String name) {
        return config.getFieldValue("CompilerToVM::Data::" + name, Integer.class, "int");
    }
}
