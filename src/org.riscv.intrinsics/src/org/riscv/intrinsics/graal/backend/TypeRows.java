package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.riscv.intrinsics.hotspot.Native;

import java.lang.reflect.Field;

/**
 * The rows in which HotSpot counts the classes of a call's receivers. The first to come keep them.
 */
final class TypeRows {
    private TypeRows() {}

    /**
     * Frees them, so that they fill again with what runs now. HotSpot's own updates race too, and a
     * lost one does no harm.
     *
     * @return whether the call has any, and JVMCI is as expected
     */
    static boolean clear(ResolvedJavaMethod method, int bci, GraalHotSpotVMConfig config) {
        ProfilingInfo profile = method.getProfilingInfo();
        if (profile.getTypeProfile(bci) == null) {
            return false;
        }
        try {
            long cells =
                    (long) read(read(profile, "methodData"), "methodDataPointer")
                            + config.getFieldOffset(
                                    "MethodData::_data[0]", Integer.class, "intptr_t")
                            + (int) read(profile, "position")
                            + Long.BYTES;
            if (Native.UNSAFE.getChar(cells - Long.BYTES + Short.BYTES) != bci) {
                return false;
            }
            int first = config.getConstant("ReceiverTypeData::receiver0_offset", Integer.class);
            int width =
                    config.getConstant(
                            "ReceiverTypeData::receiver_type_row_cell_count", Integer.class);
            // What comes before the rows is the count of the receivers that found none free.
            for (int cell = 0;
                    cell < first + width * config.getFlag("TypeProfileWidth", Integer.class);
                    cell++) {
                Native.UNSAFE.putLong(cells + (long) Long.BYTES * cell, 0);
            }
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    private static Object read(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
