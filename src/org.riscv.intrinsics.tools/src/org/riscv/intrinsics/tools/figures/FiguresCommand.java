package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.SideBySide;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi figures}. */
@Command(name = "figures", description = "Measure three CPUs, and rewrite docs/performance.md.")
public final class FiguresCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, InterruptedException {
        if (Host.isRiscv64()) {
            throw new ToolException("the figures are of emulated CPUs; on a board, run compare");
        }
        Path docs = Installation.home().resolve("docs");
        Plan plan = new Plan(Plan.operationsNamed(Operations.featured(true)), List.of(), 0);
        List<Page.BothModes> cpus = new ArrayList<>();
        for (String cpu : List.of("u74", "k1", "p670")) {
            CompareReport graal = measure(cpu, Mode.GRAAL, plan);
            CompareReport stubs = measure(cpu, Mode.STUBS, plan);
            if (!graal.passed() || !stubs.passed()) {
                Progress.say("the comparison failed on " + cpu + ", so the page stays as it is");
                return 1;
            }
            cpus.add(new Page.BothModes(graal, stubs));
        }
        Page page = new Page(cpus);
        Files.writeString(docs.resolve("performance.md"), page.markdown());
        Files.writeString(docs.resolve("performance.svg"), Chart.svg(page));
        Progress.say("wrote docs/performance.md and docs/performance.svg");
        return 0;
    }

    private static CompareReport measure(String cpu, Mode mode, Plan plan)
            throws IOException, InterruptedException {
        RiscvJvm ours = RiscvJvm.on(cpu, mode).eager();
        CompareReport report =
                new SideBySide(ours, RiscvJvm.on(cpu, Mode.C2_BEST), plan, false).run();
        System.out.println(report.text());
        return report;
    }
}
