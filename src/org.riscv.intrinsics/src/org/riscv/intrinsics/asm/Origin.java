package org.riscv.intrinsics.asm;

import java.util.List;

/** The calls of Java methods that were under way when a line was emitted. */
public final class Origin {
    private final List<StackWalker.StackFrame> frames;

    Origin(List<StackWalker.StackFrame> frames) {
        this.frames = frames;
    }

    /** The innermost first, with those of the assembler itself. */
    public List<StackWalker.StackFrame> frames() {
        return frames;
    }

    public static boolean isOfAssembler(StackWalker.StackFrame frame) {
        return ScalarInstructions.class.isAssignableFrom(frame.getDeclaringClass());
    }

    /** The generator's line, or for what the assembler adds by itself, its own. */
    public StackTraceElement line() {
        return frames.stream()
                .filter(frame -> !isOfAssembler(frame))
                .findFirst()
                .orElse(frames.getLast())
                .toStackTraceElement();
    }
}
