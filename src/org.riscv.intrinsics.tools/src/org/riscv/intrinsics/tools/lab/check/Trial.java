package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Memory;
import org.riscv.intrinsics.tools.lab.harness.Answers;
import org.riscv.intrinsics.tools.lab.harness.Quirk;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Runs cases through one {@link Stage}, all in one start of the emulator, up to the first fault.
 *
 * @param coverage where it notes the instructions of the first routine that a traced call runs
 */
record Trial(Stage stage, List<Routine> routines, Cpu cpu, Set<Quirk> quirks, Coverage coverage) {
    /** A case, and what went wrong in it. */
    record Failure(Case source, Fault fault) {}

    /** What is left of a call for judging what became of its secrets. */
    private record Trail(Call call, ByteBuffer log, byte[] stack) {}

    /** Keeps the logs of one run to some tens of megabytes. */
    private static final int BYTES_PER_RUN = 1 << 20;

    Trial withoutQuirks() {
        return new Trial(stage, routines, cpu, Set.of(), coverage);
    }

    /**
     * Whether the routine can be called so. C2 calls a stub in fewer ways than a contract allows.
     */
    private boolean admits(Case candidate) {
        Routine routine = routines.getFirst();
        Binding binding = routine.binding().orElse(null);
        if (binding == null) {
            return true;
        }
        boolean isSecond = !routine.kernel().kernel().contract().equals(binding.contract());
        Length rule = binding.length();
        boolean isFixed = rule.isConstant() && !binding.contract().isSized();
        boolean overlapsLength =
                candidate.placement().overlaps()
                        && Call.lengthsToFind(binding).keySet().stream()
                                .anyMatch(Argument::isWritten);
        for (Case.Step step : candidate.steps()) {
            if (step.routine() != 0
                    || overlapsLength
                    || (isFixed && step.length() != rule.bias())) {
                return false;
            }
        }
        return !(isSecond && candidate.placement().lead() == 0);
    }

    Optional<Failure> run(List<Case> candidates) {
        List<Case> cases = candidates.stream().filter(this::admits).toList();
        int start = 0;
        long bytes = 0;
        for (int end = 1; end <= cases.size(); end++) {
            bytes += cases.get(end - 1).totalLength();
            if (bytes >= BYTES_PER_RUN || end == cases.size()) {
                Optional<Failure> failure = runAtOnce(cases.subList(start, end));
                if (failure.isPresent()) {
                    return failure;
                }
                start = end;
                bytes = 0;
            }
        }
        return Optional.empty();
    }

    private Optional<Failure> runAtOnce(List<Case> cases) {
        Script script = new Script();
        List<List<List<Call>>> plans = new ArrayList<>();
        for (Case source : cases) {
            List<Case> variants = stage.variants(source);
            plans.add(variants.stream().map(one -> Call.plan(one, routines, script)).toList());
        }
        Answers answers = script.run(cpu, quirks);
        for (int i = 0; i < cases.size(); i++) {
            Optional<Fault> fault = judgeVariants(plans.get(i), answers);
            if (fault.isPresent()) {
                return Optional.of(new Failure(cases.get(i), fault.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<Fault> judgeVariants(List<List<Call>> variants, Answers answers) {
        List<Trail> trails = new ArrayList<>();
        for (List<Call> calls : variants) {
            Optional<Fault> fault = judge(calls, answers, trails);
            if (fault.isPresent()) {
                return fault;
            }
        }
        int steps = variants.getFirst().size();
        return IntStream.range(0, stage == Stage.SECRETS ? trails.size() : 0)
                .mapToObj(i -> i < steps ? timing(trails.get(i)) : compare(trails, i % steps, i))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<Fault> judge(List<Call> calls, Answers answers, List<Trail> trails) {
        Map<Buffer, Memory> lastSeen = new HashMap<>();
        for (Call call : calls) {
            Answers.Ending ending = answers.call();
            if (!(ending instanceof Answers.Returned(long[] registers, ByteBuffer log))) {
                return Optional.of(Outcomes.of(call, (Answers.Stopped) ending));
            }
            Memory before = call.memory();
            Memory after = before.fetched(answers);
            for (Buffer buffer : call.state()) {
                before.inherit(lastSeen.getOrDefault(buffer, before), buffer);
                lastSeen.put(buffer, after);
            }
            long a0 = registers[XReg.A0.number()];
            Optional<Fault> fault =
                    accesses(call, log)
                            .or(() -> Outcomes.ofRegisters(call, registers))
                            .or(() -> Outcomes.ofResults(call, before, after, a0));
            if (fault.isPresent()) {
                return fault;
            }
            trails.add(new Trail(call, log, after.read(call.scratch())));
        }
        return Optional.empty();
    }

    private Optional<Fault> accesses(Call call, ByteBuffer log) {
        Coverage notes = call.routine().equals(routines.getFirst()) ? coverage : new Coverage(0);
        return call.routine().isTraced() ? Accesses.judge(call, log, notes) : Optional.empty();
    }

    private static Optional<Fault> timing(Trail trail) {
        return trail.call().isConstantTime()
                ? SecretFlow.judge(trail.call(), trail.log())
                : Optional.empty();
    }

    private static Optional<Fault> compare(List<Trail> trails, int first, int second) {
        Call call = trails.get(first).call();
        int at = Arrays.mismatch(trails.get(first).stack(), trails.get(second).stack());
        if (at < 0 || !call.reference().contract().hasSecrets()) {
            return Optional.empty();
        }
        String message =
                "after the call, byte " + at + " of its scratch memory depends on key or data";
        return Optional.of(new Fault(FaultKind.SECRET_LEFT_BEHIND, message, call.routine()));
    }
}
