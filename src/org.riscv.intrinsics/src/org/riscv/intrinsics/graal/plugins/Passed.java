package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;

import org.jspecify.annotations.Nullable;

/**
 * An argument of a kernel: a value, or an address as an object and an offset. The two are added
 * only at the kernel, where no collection can come between.
 */
public record Passed(ValueNode value, @Nullable ValueNode offset) {
    public static Passed value(ValueNode value) {
        return new Passed(value, null);
    }
}
