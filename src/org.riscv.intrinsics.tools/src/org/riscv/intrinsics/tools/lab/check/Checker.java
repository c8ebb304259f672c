package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.lab.Values;
import org.riscv.intrinsics.tools.cli.Origins;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.harness.Quirk;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;
import org.riscv.intrinsics.tools.lab.harness.StubForm;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks one build of a kernel against its contract, alone and in each stub that would ship it. */
public final class Checker {
    private final List<KernelBuild> builds;
    private final Kernel kernel;
    private final List<KernelCode> codes;
    private final List<Routine> plain = new ArrayList<>();
    private final List<Routine> traced = new ArrayList<>();
    private final Coverage coverage;
    private final Set<Case> tried = new HashSet<>();

    private Checker(List<KernelBuild> builds, List<KernelCode> codes, @Nullable Coverage soFar) {
        this.builds = builds;
        this.codes = codes;
        kernel = builds.getFirst().kernel();
        for (int slot = 0; slot < codes.size(); slot++) {
            plain.add(Routine.plain(codes.get(slot), slot));
            traced.add(Routine.traced(codes.get(slot), slot));
        }
        int instructions = traced.getFirst().binary().instructions().size();
        coverage = soFar == null ? new Coverage(instructions) : soFar;
    }

    /**
     * Checks a build, with calls mixed in of the partners that must agree with it on shared state.
     */
    public static Verdict check(KernelBuild build, List<Kernel> partners, Effort effort) {
        return check(build, partners, bindingsOf(build.kernel()), effort);
    }

    /** Checks code that can't be looked into, by what it does between guard pages. */
    public static Verdict checkFromOutside(KernelBuild build, Effort effort) {
        KernelCode code = build.generate();
        Trial trial =
                new Trial(
                        Stage.PLAIN,
                        List.of(Routine.plain(code, 0)),
                        build.cpu(),
                        Set.of(),
                        new Coverage(0));
        List<Case> cases = new Cases(code, 1, effort).of(Stage.PLAIN);
        Optional<Finding> finding =
                trial.run(cases)
                        .map(new Shrinker(trial, build.kernel().contract())::shrink)
                        .map(
                                failure ->
                                        new Finding(
                                                failure.fault().kind(),
                                                failure.fault().message(),
                                                Finding.describe(failure.source(), List.of(build)),
                                                ""));
        return new Verdict(build, cases.size(), finding, Optional.empty());
    }

    /** Runs just one case, on the kernels as they are now. */
    public static Verdict repeat(SavedCase saved, List<Kernel> catalog) {
        List<KernelBuild> builds = saved.builds(catalog);
        Checker checker;
        try {
            checker = of(saved, builds);
        } catch (RuntimeException refusal) {
            return new Verdict(
                    builds.getFirst(),
                    0,
                    Optional.of(Finding.ofRefusal(refusal)),
                    Optional.empty());
        }
        Trial trial = checker.trialOf(saved);
        Optional<Finding> finding =
                trial.run(List.of(saved.calls())).map(failure -> checker.report(trial, failure));
        return new Verdict(builds.getFirst(), 1, finding, Optional.empty());
    }

    /**
     * The case as a program for a debugger: its code has no probes, and knows its lines of Java.
     */
    public static Program program(SavedCase saved, List<Kernel> catalog) {
        Trial trial = of(saved, saved.builds(catalog)).trialOf(saved);
        List<Routine> routines = trial.routines().stream().map(Routine::withoutProbes).toList();
        Script script = new Script().withoutTimeLimit();
        List<Call> calls = Call.plan(saved.calls(), routines, script);
        return new Program(script, trial.cpu(), trial.quirks(), calls);
    }

    private static Checker of(SavedCase saved, List<KernelBuild> builds) {
        Checker checker =
                new Checker(
                        builds,
                        builds.stream().map(KernelBuild::generateWithOrigins).toList(),
                        null);
        return saved.vlen() == checker.vlen() ? checker : checker.movedTo(saved.vlen());
    }

    private Trial trialOf(SavedCase saved) {
        if (saved.stub() == null) {
            return trialOf(saved.stage());
        }
        return bindingsOf(kernel).stream()
                .filter(one -> one.stub().map(Stub::routine).equals(Optional.of(saved.stub())))
                .sorted(Comparator.comparing(one -> !one.readsOffHeap()))
                .flatMap(one -> trialInStub(one).stream())
                .findFirst()
                .orElseThrow(
                        () ->
                                new ToolException(
                                        kernel + " is no longer in the stub " + saved.stub()));
    }

    private static List<Binding> bindingsOf(Kernel kernel) {
        return Catalog.intrinsics().stream()
                .flatMap(intrinsic -> intrinsic.bindings().stream())
                .filter(binding -> binding.contracts().contains(kernel.contract()))
                .toList();
    }

    static Verdict check(
            KernelBuild build, List<Kernel> partners, List<Binding> bindings, Effort effort) {
        List<KernelBuild> builds = new ArrayList<>(List.of(build));
        partners.forEach(partner -> builds.add(new KernelBuild(partner, build.cpu())));
        Checker checker;
        try {
            checker =
                    new Checker(builds, builds.stream().map(KernelBuild::generate).toList(), null);
        } catch (RuntimeException refusal) {
            return new Verdict(build, 0, Optional.of(Finding.ofRefusal(refusal)), Optional.empty());
        }
        Optional<Finding> finding = checker.firstFinding(bindings, effort);
        Optional<String> untraced = finding.isEmpty() ? checker.untraced() : Optional.empty();
        return new Verdict(build, checker.tried.size(), finding, untraced);
    }

    private Optional<Finding> firstFinding(List<Binding> bindings, Effort effort) {
        Cases cases = new Cases(codes.getFirst(), builds.size(), effort);
        return plain.stream()
                .flatMap(routine -> reservedWrite(routine).stream())
                .findFirst()
                .map(fault -> finding(fault, ""))
                .or(this::wrongSchedule)
                .or(() -> firstOf(bindings, binding -> BindingCheck.of(binding, kernel)))
                .or(() -> run(Stage.PLAIN, cases.of(Stage.PLAIN)))
                .or(() -> run(Stage.TRACED, cases.of(Stage.TRACED)))
                .or(() -> onSeveralSecrets(cases.ofSecrets(coverage.pioneers())))
                .or(() -> atOtherVlens(cases.ofOtherVlen()))
                .or(() -> traceAnew(ifCodeIsMissed(cases.leftToTrace())))
                .or(() -> atOtherVlens(ifCodeIsMissed(cases.of(Stage.TRACED))))
                .or(() -> firstOf(bindings, binding -> inStub(binding, cases)));
    }

    private Optional<Finding> wrongSchedule() {
        return ScheduleCheck.firstDifference(codes.getFirst().schedules())
                .map(
                        place ->
                                "scheduled code leaves something else in "
                                        + place
                                        + " than the code as it is written")
                .map(message -> new Finding(FaultKind.WRONG_SCHEDULE, message, "", ""));
    }

    private static Optional<Finding> firstOf(
            List<Binding> bindings, Function<Binding, Optional<Finding>> check) {
        return bindings.stream().map(check).flatMap(Optional::stream).findFirst();
    }

    private Optional<Finding> inStub(Binding binding, Cases cases) {
        return trialInStub(binding)
                .flatMap(
                        trial ->
                                trial.run(cases.ofStub(binding.length()))
                                        .map(failure -> explain(trial, failure)));
    }

    /** The kernel in the stub's adapter and frame, beside any other kernel that its CPU picks. */
    private Optional<Trial> trialInStub(Binding binding) {
        Cpu cpu = builds.getFirst().cpu();
        List<KernelCode> others =
                binding.contracts().stream()
                        .filter(contract -> !contract.equals(kernel.contract()))
                        .flatMap(contract -> contract.pick(cpu, true).stream())
                        .map(other -> other.generate(cpu))
                        .toList();
        if (binding.stub().isEmpty()
                || !kernel.dialect().isEmpty()
                || others.size() + 1 < binding.contracts().size()) {
            return Optional.empty();
        }
        Routine stub = Routine.inStub(codes.getFirst(), new StubForm(binding, others));
        return Optional.of(new Trial(Stage.TRACED, List.of(stub), cpu, Set.of(), new Coverage(0)));
    }

    private List<Case> ifCodeIsMissed(List<Case> cases) {
        return coverage.firstMissed().isPresent() ? cases : List.of();
    }

    /** The very same code on the narrowest and the widest core, as if its thread had been moved. */
    private Optional<Finding> atOtherVlens(List<Case> cases) {
        int own = codes.getFirst().cpu().vlen();
        return Stream.of(BuildPlan.VLENS.getLast(), BuildPlan.VLENS.getFirst())
                .filter(vlen -> own != 0 && vlen != own && !cases.isEmpty())
                .flatMap(vlen -> movedTo(vlen).traceAnew(cases).stream())
                .findFirst();
    }

    private Checker movedTo(int vlen) {
        List<KernelCode> moved = new ArrayList<>();
        for (KernelCode one : codes) {
            Cpu cpu = one.cpu().withVlen(vlen);
            moved.add(
                    new KernelCode(
                            one.kernel(),
                            cpu,
                            one.code(),
                            one.scratchBytes(),
                            one.parameters(),
                            one.schedules()));
        }
        return new Checker(builds, moved, coverage);
    }

    /** Traces the cases, and runs on several secrets those that reach new code. */
    private Optional<Finding> traceAnew(List<Case> cases) {
        coverage.forgetPioneers();
        return run(Stage.TRACED, cases).or(() -> onSeveralSecrets(coverage.pioneers()));
    }

    private Optional<Finding> onSeveralSecrets(List<Case> cases) {
        boolean mayLeave = kernel.contract().hasSecrets() && codes.getFirst().scratchBytes() > 0;
        return mayLeave || kernel.isConstantTime() ? run(Stage.SECRETS, cases) : Optional.empty();
    }

    /** Alone, a kernel runs on a CPU with nothing but the extensions that it has declared. */
    private Trial trialOf(Stage stage) {
        Cpu own = codes.getFirst().cpu();
        Cpu cpu = builds.size() == 1 ? own : builds.getFirst().cpu().withVlen(vlen());
        List<Routine> routines = stage == Stage.PLAIN ? plain : traced;
        return new Trial(stage, routines, cpu, stage.quirks(cpu), coverage);
    }

    private Optional<Finding> run(Stage stage, List<Case> cases) {
        Trial trial = trialOf(stage);
        tried.addAll(cases);
        return trial.run(cases).map(failure -> explain(trial, failure));
    }

    /** The VLEN of the core that runs the code. */
    private int vlen() {
        int seen = codes.getFirst().cpu().vlen();
        return seen == 0 ? builds.getFirst().cpu().vlen() : seen;
    }

    private Optional<String> untraced() {
        return coverage.firstMissed().stream()
                .mapToObj(index -> instruction(traced.getFirst(), index))
                .findFirst();
    }

    /**
     * A signal handler may look at sp, gp, tp, fp and x23 at any time, so restoring them won't do.
     */
    private static Optional<Fault> reservedWrite(Routine routine) {
        List<Insn> instructions = routine.binary().instructions();
        for (int i = 0; i < instructions.size(); i++) {
            XReg written = instructions.get(i).written();
            if (written != null && !RegisterPool.isAvailable(written)) {
                String message = "it writes " + written + ", which belongs to the JVM";
                return Optional.of(new Fault(FaultKind.CLOBBERED_REGISTER, message, routine, i));
            }
        }
        return Optional.empty();
    }

    private Finding explain(Trial trial, Trial.Failure found) {
        return report(trial, new Shrinker(trial, kernel.contract()).shrink(found));
    }

    private Finding report(Trial trial, Trial.Failure failure) {
        String example = Finding.describe(failure.source(), builds);
        if (vlen() != builds.getFirst().cpu().vlen()) {
            example += ", on a core whose VLEN is " + vlen();
        }
        for (Quirk quirk : trial.quirks()) {
            if (trial.withoutQuirks().run(List.of(failure.source())).isEmpty()) {
                example += ", only where " + quirk.description();
            }
        }
        Finding finding = finding(failure.fault(), example);
        return new Finding(
                finding.kind(),
                finding.message(),
                example,
                finding.instruction(),
                saved(trial, failure));
    }

    private SavedCase saved(Trial trial, Trial.Failure failure) {
        Call first = Call.plan(failure.source(), trial.routines(), new Script()).getFirst();
        Values values = first.valuesIn(first.memory());
        Map<String, String> input = new LinkedHashMap<>();
        for (Argument argument : first.reference().contract().arguments()) {
            if (argument.role() != Argument.Role.OUTPUT) {
                input.put(argument.name(), HexFormat.of().formatHex(values.bytes(argument)));
            }
        }
        Cpu cpu = builds.getFirst().cpu();
        String stub =
                trial.routines()
                        .getFirst()
                        .binding()
                        .flatMap(Binding::stub)
                        .map(Stub::routine)
                        .orElse(null);
        List<String> names = builds.stream().map(build -> build.kernel().name()).toList();
        return new SavedCase(
                SavedCase.VERSION,
                names,
                cpu.isa(),
                cpu.core(),
                vlen(),
                trial.stage(),
                stub,
                failure.source(),
                input,
                failure.fault().difference());
    }

    private Finding finding(Fault fault, String example) {
        String instruction = fault.index() < 0 ? "" : instruction(fault.routine(), fault.index());
        Kernel culprit = fault.routine().kernel().kernel();
        String prefix = culprit.equals(kernel) ? "" : "in " + culprit + ", ";
        Optional<Stub> stub = fault.routine().binding().flatMap(Binding::stub);
        prefix += stub.map("in the stub %s, "::formatted).orElse("");
        return new Finding(fault.kind(), prefix + fault.message(), example, instruction);
    }

    private String instruction(Routine routine, int index) {
        KernelCode withOrigins = builds.get(codes.indexOf(routine.kernel())).generateWithOrigins();
        return Origins.describe(routine.regenerated(withOrigins).binary(), index);
    }
}
