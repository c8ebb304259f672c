package org.riscv.intrinsics.tools.lab.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.harness.Quirk;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.spec.Specification;

/** Checks one build of a kernel against its contract. */
public final class Checker {
    private final List<KernelBuild> builds = new ArrayList<>();
    private final List<KernelCode> codes = new ArrayList<>();
    private final BitSet covered = new BitSet();
    private final Effort effort;

    private Checker(Effort effort) {
        this.effort = effort;
    }

    /** Checks a build, with calls mixed in of the partners that must agree with it on shared state. */
    public static Verdict check(KernelBuild build, List<Kernel> partners, Effort effort) {
        Checker checker = new Checker(effort);
        checker.builds.add(build);
        partners.forEach(partner -> checker.builds.add(new KernelBuild(partner, build.cpu())));
        return checker.run();
    }

    private Verdict run() {
        KernelBuild build = builds.getFirst();
        List<Routine> plain;
        List<Routine> traced;
        try {
            builds.forEach(each -> codes.add(each.generate()));
            plain = routines(Routine::plain);
            traced = routines(Routine::traced);
        } catch (RuntimeException refusal) {
            return Verdict.failed(build, 0, Finding.ofRefusal(refusal));
        }
        Optional<Fault> reserved = plain.stream().flatMap(routine -> reservedWrite(routine).stream()).findFirst();
        if (reserved.isPresent()) {
            return Verdict.failed(build, 0, finding(reserved.get(), ""));
        }
        Cases cases = new Cases(codes.getFirst(), builds.size(), effort);
        Cpu cpu = builds.size() == 1 ? codes.getFirst().cpu() : build.cpu();
        int count = 0;
        for (Stage stage : stages()) {
            Trial trial = new Trial(stage, stage == Stage.PLAIN ? plain : traced, cpu, stage.quirks(cpu), covered);
            List<Case> drawn = cases.of(stage);
            count += drawn.size();
            Optional<Trial.Failure> failure = trial.run(drawn);
            if (failure.isPresent()) {
                return Verdict.failed(build, count, explain(trial, failure.get()));
            }
        }
        int missed = covered.nextClearBit(0);
        boolean complete = missed == traced.getFirst().binary().instructions().size();
        return new Verdict(build, count, Optional.empty(), complete ? Optional.empty() : Optional.of(instruction(traced.getFirst(), missed)));
    }

    private List<Routine> routines(BiFunction<KernelCode, Integer, Routine> form) {
        return IntStream.range(0, codes.size()).mapToObj(slot -> form.apply(codes.get(slot), slot)).toList();
    }

    private Set<Stage> stages() {
        Kernel kernel = builds.getFirst().kernel();
        boolean mayLeave = Specification.of(kernel.contract()).hasSecrets() && codes.getFirst().scratchBytes() > 0;
        return EnumSet.range(Stage.PLAIN, kernel.constantTimeFrom().isPresent() || mayLeave ? Stage.SECRETS : Stage.TRACED);
    }

    /** A signal handler may look at sp, gp, tp, fp and x23 at any time, so restoring them won't do. */
    private static Optional<Fault> reservedWrite(Routine routine) {
        List<Insn> instructions = routine.binary().instructions();
        for (int i = 0; i < instructions.size(); i++) {
            XReg written = instructions.get(i).written();
            if (written != null && written.number() != 0 && !RegisterPool.isAvailable(written)) {
                return Optional.of(new Fault(FaultKind.CLOBBERED_REGISTER, "it writes " + written + ", which belongs to the JVM", routine, i));
            }
        }
        return Optional.empty();
    }

    private Finding explain(Trial trial, Trial.Failure found) {
        Trial.Failure failure = new Shrinker(trial, Specification.of(builds.getFirst().kernel().contract())).shrink(found);
        String example = Finding.describe(failure.source(), builds);
        for (Quirk quirk : trial.quirks()) {
            if (trial.withoutQuirks().run(List.of(failure.source())).isEmpty()) {
                example += ", only where " + quirk.description();
            }
        }
        return finding(failure.fault(), example);
    }

    private Finding finding(Fault fault, String example) {
        String instruction = fault.index() < 0 ? "" : instruction(fault.routine(), fault.index());
        Kernel culprit = fault.routine().kernel().kernel();
        String prefix = culprit.equals(builds.getFirst().kernel()) ? "" : "in " + culprit + ", ";
        return new Finding(fault.kind(), prefix + fault.message(), example, instruction);
    }

    private String instruction(Routine routine, int index) {
        KernelCode withOrigins = builds.get(codes.indexOf(routine.kernel())).generateWithOrigins();
        return Finding.describe(routine.regenerated(withOrigins).binary().instructions().get(index));
    }
}
