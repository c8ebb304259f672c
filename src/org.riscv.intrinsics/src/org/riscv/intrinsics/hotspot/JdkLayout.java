package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkObjects;

/** Checks what kernels assume of the JVM's arrays and of the JDK's classes. */
public final class JdkLayout {
    private JdkLayout() {}

    /** Declines an intrinsic whose kernels would misread this JVM's memory. */
    public static void require(Intrinsic intrinsic) throws Declined {
        requireArrays();
        try {
            Catalog.algorithmOf(intrinsic).requireLayout(intrinsic);
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK's classes are not as rvi knows them", e);
        }
    }

    /**
     * Elements are packed, state is aligned, and an {@code int[]} or {@code byte[]} follows its
     * length.
     */
    private static void requireArrays() throws Declined {
        int[] sample = new int[Long.SIZE];
        long words = Native.baseOffset("INT");
        JdkObjects.expect(
                UNSAFE.arrayIndexScale(byte[].class) == Byte.BYTES
                        && UNSAFE.arrayIndexScale(int[].class) == Integer.BYTES
                        && UNSAFE.arrayIndexScale(long[].class) == Long.BYTES
                        && Native.baseOffset("BYTE") == words
                        && Native.baseOffset("SHORT") == words
                        && Native.baseOffset("LONG") % Long.BYTES == 0
                        && words % Integer.BYTES == 0
                        && UNSAFE.getInt(sample, words - Integer.BYTES) == sample.length,
                "arrays");
    }
}
