package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.SideBySide;
import org.riscv.intrinsics.tools.lab.cost.CostRow;
import org.riscv.intrinsics.tools.lab.cost.LibraryPeers;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;

/** {@code rvi figures}. */
@Command(name = "figures", description = "Model four CPUs, and rewrite docs/performance.md.")
public final class FiguresCommand implements Callable<Integer> {
    /** Those whose descriptions have been checked against boards, but for one much like u74. */
    private static final List<String> CPUS = List.of("u74", "k230", "k1", "k3");

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Host.isRiscv64()) {
            throw new ToolException("the figures are of emulated CPUs; on a board, run compare");
        }
        Path docs = Installation.home().resolve("docs");
        Plan plan = new Plan(Plan.operationsNamed(Operations.inFigures(true)), List.of(), 0);
        Plan calls = new Plan(Plan.operationsNamed(Operations.inFigures(false)), List.of(), 0);
        List<SideBySide.Pair> withAgent = new ArrayList<>();
        List<SideBySide.Pair> pairs = new ArrayList<>();
        for (String cpu : CPUS) {
            RiscvJvm graal = RiscvJvm.on(cpu, Mode.GRAAL).eager();
            RiscvJvm c2 = RiscvJvm.on(cpu, Mode.C2_BEST);
            pairs.add(new SideBySide.Pair(graal, c2));
            withAgent.add(new SideBySide.Pair(RiscvJvm.on(cpu, Mode.STUBS).eager(), c2));
            pairs.add(withAgent.getLast());
            pairs.add(
                    new SideBySide.Pair(
                            graal,
                            RiscvJvm.on(cpu, Mode.C2_BEST).jdk(RiscvJdk.of(Debian.TESTING))));
        }
        List<CompareReport> reports = new ArrayList<>(new SideBySide(calls, false).run(withAgent));
        reports.addAll(new SideBySide(plan, false).run(pairs));
        reports.forEach(report -> System.out.println(report.cpu() + "\n" + report.text()));
        if (!reports.stream().allMatch(CompareReport::passed)) {
            Progress.say("a comparison failed, so the page stays as it is");
            return 1;
        }
        Iterator<CompareReport> next = reports.listIterator(CPUS.size());
        List<Page.Cpu> cpus = new ArrayList<>();
        for (String cpu : CPUS) {
            cpus.add(
                    new Page.Cpu(
                            next.next(),
                            next.next(),
                            next.next(),
                            reports.get(CPUS.indexOf(cpu)),
                            bestLibraries(Profile.parse(cpu), plan)));
        }
        Page page =
                new Page(cpus, Debian.TESTING.jdk().toString().replaceAll(".*java-(\\d+).*", "$1"));
        Files.writeString(docs.resolve("performance.md"), page.markdown());
        Files.writeString(docs.resolve("performance.svg"), Chart.svg(page));
        Progress.say("wrote docs/performance.md and docs/performance.svg");
        return 0;
    }

    /** By operation, the cheapest of all libraries in both releases. */
    private static Map<String, CostRow> bestLibraries(Profile profile, Plan plan)
            throws IOException {
        List<String> operations = new ArrayList<>();
        List<LibraryPeers.Request> requests = new ArrayList<>();
        for (Operation operation : plan.operations()) {
            for (Peer peer : operation.peers()) {
                operations.add(operation.name());
                requests.add(new LibraryPeers.Request(peer, Page.HEADLINE_SIZE));
            }
        }
        Map<String, CostRow> best = new HashMap<>();
        for (Debian debian : Debian.values()) {
            Iterator<String> names = operations.iterator();
            for (CostRow row : LibraryPeers.cost(requests, profile, debian, 0)) {
                best.merge(
                        names.next(),
                        row,
                        BinaryOperator.minBy(Comparator.comparingDouble(CostRow::best)));
            }
        }
        return best;
    }
}
