package org.riscv.intrinsics.tools.lab.call;

import org.riscv.intrinsics.lab.Content;

import java.util.List;

/** One or more calls in a row, which share their key and state. */
public record Case(List<Step> steps, Placement placement, Content content) {
    /**
     * One call.
     *
     * @param routine which of the routines that take part; 0 is the one under test
     */
    public record Step(int routine, int length) {}

    public static Case single(int length, Placement placement, Content content) {
        return new Case(List.of(new Step(0, length)), placement, content);
    }

    public int totalLength() {
        return steps.stream().mapToInt(Step::length).sum();
    }

    public Case with(List<Step> newSteps) {
        return new Case(newSteps, placement, content);
    }

    public Case with(Placement newPlacement) {
        return new Case(steps, newPlacement, content);
    }

    public Case with(Content newContent) {
        return new Case(steps, placement, newContent);
    }
}
