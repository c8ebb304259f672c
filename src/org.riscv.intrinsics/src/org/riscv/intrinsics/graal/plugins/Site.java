package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** Where a {@link FastPath} is built, and how the interpreter could take over there. */
interface Site {
    CoreProviders providers();

    /** Whether input that is too long for one chunk is left to a call of the compiled hook. */
    boolean passesLongInputOn();

    /** The state in which the call would be made anew. */
    FrameState stateToRedo(List<ValueNode> arguments);

    /**
     * The state at the head of a loop that opens the hook and counts down a copy of an argument:
     * {@code for (int i = argument; ...)}.
     */
    FrameState stateInLoop(List<ValueNode> arguments, int counted, ValueNode count);

    FrameState stateWhenDone(@Nullable ValueNode result);
}
