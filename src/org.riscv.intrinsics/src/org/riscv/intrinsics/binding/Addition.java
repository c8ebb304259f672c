package org.riscv.intrinsics.binding;

/**
 * An intrinsic that HotSpot lacks and a patch adds, for a kernel that fits none of its slots.
 *
 * @param intrinsic its method is new, and takes only arrays, their offsets and ints
 * @param beside one of HotSpot's own, in the same class and under the same flag
 * @param wrapped the JDK's method whose calls go to {@code wrapper}
 * @param members the Java source of the wrapper and of the intrinsic's method
 */
public record Addition(
        Intrinsic intrinsic, Intrinsic beside, JdkMethod wrapped, String wrapper, String members) {}
