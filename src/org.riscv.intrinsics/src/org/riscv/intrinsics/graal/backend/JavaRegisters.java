package org.riscv.intrinsics.graal.backend;

import jdk.vm.ci.code.CallingConvention;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.code.ValueKindFactory;
import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import jdk.vm.ci.hotspot.riscv64.RISCV64HotSpotRegisterConfig;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.riscv64.RISCV64;

import java.util.Iterator;

/**
 * Mends JVMCI's own configuration. That lets the allocator use the thread register, and passes a
 * ninth floating-point argument in an integer register, as C does and Java code does not.
 */
final class JavaRegisters extends RISCV64HotSpotRegisterConfig {
    JavaRegisters(TargetDescription target) {
        super(target, RISCV64.allRegisters.stream().filter(Registers::isAllocatable).toList());
    }

    @Override
    public CallingConvention getCallingConvention(
            CallingConvention.Type type,
            JavaType result,
            JavaType[] parameters,
            ValueKindFactory<?> kinds) {
        CallingConvention usual = super.getCallingConvention(type, result, parameters, kinds);
        if (type == HotSpotCallingConventionType.NativeCall) {
            return usual;
        }
        Iterator<Register> integers = getCallingConventionRegisters(type, JavaKind.Long).iterator();
        Iterator<Register> floats = getCallingConventionRegisters(type, JavaKind.Double).iterator();
        AllocatableValue[] places = new AllocatableValue[parameters.length];
        int stackBytes = 0;
        for (int i = 0; i < places.length; i++) {
            JavaKind kind = parameters[i].getJavaKind().getStackKind();
            Iterator<Register> free = kind.isNumericFloat() ? floats : integers;
            if (free.hasNext()) {
                places[i] = free.next().asValue(kinds.getValueKind(kind));
            } else {
                boolean incoming = type == HotSpotCallingConventionType.JavaCallee;
                places[i] = StackSlot.get(kinds.getValueKind(kind), stackBytes, incoming);
                stackBytes += Long.BYTES;
            }
        }
        return new CallingConvention(stackBytes, usual.getReturn(), places);
    }
}
