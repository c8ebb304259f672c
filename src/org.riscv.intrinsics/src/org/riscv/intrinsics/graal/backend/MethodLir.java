package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.CompilationIdentifier;
import jdk.graal.compiler.core.common.alloc.RegisterAllocationConfig;
import jdk.graal.compiler.hotspot.HotSpotLIRGenerationResult;
import jdk.graal.compiler.hotspot.stubs.Stub;
import jdk.graal.compiler.lir.LIR;
import jdk.graal.compiler.lir.framemap.FrameMap;
import jdk.graal.compiler.lir.framemap.FrameMapBuilder;
import jdk.graal.compiler.lir.framemap.FrameMapBuilderTool;
import jdk.vm.ci.code.CallingConvention;
import jdk.vm.ci.code.StackSlot;

import org.jspecify.annotations.Nullable;

/** The LIR of a method or a stub, with what its frame's code must know of it. */
final class MethodLir extends HotSpotLIRGenerationResult {
    /** Whether it calls anything, or uses the stack for more than its own values. */
    boolean goesDeeper;

    /** Whether it calls anything, which might throw. */
    boolean calls;

    /** If it is entered in the middle of a loop, where it keeps its own {@code nmethod*}. */
    final @Nullable StackSlot ownCode;

    MethodLir(
            CompilationIdentifier id,
            LIR lir,
            FrameMapBuilder frame,
            RegisterAllocationConfig registers,
            CallingConvention convention,
            @Nullable Stub stub,
            boolean guardsStack,
            boolean isReplacement) {
        super(id, lir, frame, registers, convention, stub, guardsStack);
        if (stub == null) {
            setDeoptimizationRescueSlot(earlyFrameMap().allocateSpillSlot(Kinds.WORD));
        }
        ownCode = isReplacement ? earlyFrameMap().allocateSpillSlot(Kinds.WORD) : null;
    }

    /** The frame map, before registers are allocated. */
    FrameMap earlyFrameMap() {
        return ((FrameMapBuilderTool) getFrameMapBuilder()).getFrameMap();
    }
}
