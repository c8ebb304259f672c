package org.riscv.intrinsics.tools.export;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * {@code rvi export}. One export is for one CPU, because kernels that share state agree on its form
 * only there.
 */
@Command(
        name = "export",
        description = "Write kernels as HotSpot's stub source or as GNU assembly.")
public final class ExportCommand implements Callable<Integer> {
    private static final Map<String, Exporter> FORMATS =
            Map.of("hotspot", new HotSpotExporter(), "gas", new GasExporter());

    @Spec private CommandSpec spec;

    @Parameters(paramLabel = "KERNEL", description = "Names from rvi list.")
    private List<String> names = List.of();

    @Option(
            names = "--all",
            description = "For gas, every kernel that runs on the CPU; for hotspot, every stub.")
    private boolean all;

    @Option(
            names = "--cpu",
            paramLabel = "CPU",
            description = {
                "rv64gc, u74, k230, k1, p670, k3, or an ISA string.",
                "Default: k1, or else the first that the kernels run on."
            })
    private @Nullable String cpu;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "hotspot or gas.")
    private String format = "";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to.")
    private Path out = Path.of("");

    @Override
    public Integer call() throws IOException {
        if (all != names.isEmpty()) {
            throw new ToolException("name some kernels or give --all, but not both");
        }
        Exporter exporter =
                Names.pick("format", format, FORMATS.entrySet(), Map.Entry::getKey).getValue();
        List<Kernel> named = Names.pickAll("kernel", names, Catalog.kernels(), Kernel::name);
        Profile profile = profile(named);
        List<SourceFile> files =
                exporter.export(all ? exporter.all(profile.cpu()) : named, profile.cpu());
        SourceFile.writeAll(files, out);
        files.forEach(file -> spec.commandLine().getOut().println(out.resolve(file.name())));
        spec.commandLine().getErr().println("rvi: exported for " + profile);
        return 0;
    }

    private Profile profile(List<Kernel> kernels) {
        Profile first = cpu == null ? Profile.standard() : Profile.parse(cpu);
        List<Kernel> unfit = kernels.stream().filter(one -> !one.runsOn(first.cpu())).toList();
        if (unfit.isEmpty()) {
            return first;
        }
        List<Profile> able =
                Profile.where(each -> kernels.stream().allMatch(one -> one.runsOn(each)));
        if (cpu == null && !able.isEmpty()) {
            return able.getFirst();
        }
        String others = StringUtils.join(Profile.where(unfit.getFirst()::runsOn), ", ");
        String advice = others.isEmpty() ? "" : "; it runs on " + others;
        throw new ToolException(unfit.getFirst() + " does not run on " + first + advice);
    }
}
