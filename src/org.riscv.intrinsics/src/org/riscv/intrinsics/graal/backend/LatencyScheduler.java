package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.cfg.BasicBlock;
import jdk.graal.compiler.lir.LIR;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.ValueConsumer;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.graal.compiler.lir.phases.PreAllocationOptimizationPhase;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.code.ValueUtil;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;

/**
 * Reorders the ops of each block before registers are allocated, so that an in-order core has other
 * work while a result is on its way. Graal puts each op as late as it can, just before its user.
 */
final class LatencyScheduler extends PreAllocationOptimizationPhase {
    /** How far an op may move up, which also bounds the values that are in flight. */
    private static final int WINDOW = 16;

    /** Time is counted in issue slots. */
    private static final int SLOTS_A_CYCLE = 2;

    /** An op, and where it stands among the others. */
    private static final class Step {
        final LIRInstruction op;
        final List<Step> inputs = new ArrayList<>();
        final List<Step> after = new ArrayList<>();
        int slots;

        /** The longest way from its issue to the end of the run. */
        int height;

        int issued = -1;

        Step(LIRInstruction op) {
            this.op = op;
        }

        /** When it could issue, or less than 0 if something must go first. */
        int earliest(int now) {
            int time = now;
            for (Step input : inputs) {
                if (input.issued < 0) {
                    return -1;
                }
                time = Math.max(time, input.issued + input.slots);
            }
            for (Step earlier : after) {
                if (earlier.issued < 0) {
                    return -1;
                }
            }
            return time;
        }
    }

    /** What an op does that others must not pass. */
    private static final class Uses {
        boolean isFixed;
        boolean hasDerivedPointer;

        void see(Value value, boolean written) {
            if (ValueUtil.isRegister(value)) {
                isFixed |= written || Registers.isAllocatable(ValueUtil.asRegister(value));
            } else if (LIRValueUtil.isStackSlotValue(value)) {
                isFixed = true;
            } else if (value.getValueKind() instanceof LIRKind kind && ValueUtil.isLegal(value)) {
                hasDerivedPointer |= kind.isUnknownReference() || kind.isDerivedReference();
            }
        }
    }

    @Override
    protected void run(
            TargetDescription target,
            LIRGenerationResult result,
            PreAllocationOptimizationContext context) {
        LIR lir = result.getLIR();
        Step[] definitions = new Step[lir.numVariables()];
        for (BasicBlock<?> block : lir.getControlFlowGraph().getBlocks()) {
            List<LIRInstruction> ops = lir.getLIRforBlock(block);
            for (int from = 0; from < ops.size(); ) {
                List<Step> run = runAt(ops, from, definitions);
                if (run.size() > 2) {
                    reorder(run, ops.subList(from, from + run.size()));
                }
                from += Math.max(1, run.size());
                for (Step step : run) {
                    step.op.visitEachOutput(
                            (value, unused, unusedToo) -> define(definitions, value, null));
                }
            }
        }
    }

    /** The ops from here on that may move, with what each must follow. */
    private static List<Step> runAt(List<LIRInstruction> ops, int from, Step[] definitions) {
        List<Step> run = new ArrayList<>();
        List<Step> readers = new ArrayList<>();
        Step writer = null;
        for (LIRInstruction op : ops.subList(from, ops.size())) {
            Uses uses = new Uses();
            op.visitEachInput((value, unused, unusedToo) -> uses.see(value, false));
            op.visitEachOutput((value, unused, unusedToo) -> uses.see(value, true));
            Step step = new Step(op);
            ValueConsumer follow =
                    (value, unused, unusedToo) -> {
                        if (LIRValueUtil.isVariable(value)
                                && definitions[LIRValueUtil.asVariable(value).index] != null) {
                            step.inputs.add(definitions[LIRValueUtil.asVariable(value).index]);
                        }
                    };
            op.visitEachInput(follow);
            if (uses.isFixed || !(op instanceof RiscvOp own) || own.latency() == RiscvOp.FIXED) {
                step.inputs.forEach(input -> input.height = input.slots);
                break;
            }
            op.visitEachState(follow);
            op.visitEachOutput((value, unused, unusedToo) -> define(definitions, value, step));
            step.slots = SLOTS_A_CYCLE * own.latency();
            boolean writes = uses.hasDerivedPointer || op.hasState() || own.writesMemory();
            if (writer != null && (writes || own.readsMemory())) {
                step.after.add(writer);
            }
            if (writes) {
                step.after.addAll(readers);
                readers.clear();
                writer = step;
            } else if (own.readsMemory()) {
                readers.add(step);
            }
            run.add(step);
        }
        return run;
    }

    private static void define(Step[] definitions, Value value, @Nullable Step step) {
        if (LIRValueUtil.isVariable(value)) {
            definitions[LIRValueUtil.asVariable(value).index] = step;
        }
    }

    private static void reorder(List<Step> run, List<LIRInstruction> ops) {
        for (Step step : run.reversed()) {
            step.inputs.forEach(one -> one.height = Math.max(one.height, step.height + one.slots));
            step.after.forEach(one -> one.height = Math.max(one.height, step.height));
        }
        int now = 0;
        int first = 0;
        for (int placed = 0; placed < run.size(); placed++) {
            while (run.get(first).issued >= 0) {
                first++;
            }
            Step best = run.get(first);
            int bestTime = best.earliest(now);
            for (Step other : run.subList(first + 1, Math.min(run.size(), first + WINDOW))) {
                int time = other.issued < 0 ? other.earliest(now) : -1;
                if (time >= 0
                        && (time < bestTime || (time == bestTime && other.height > best.height))) {
                    best = other;
                    bestTime = time;
                }
            }
            best.issued = bestTime;
            now = bestTime + 1;
            ops.set(placed, best.op);
        }
    }
}
