package org.riscv.intrinsics.tools.export;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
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
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/**
 * {@code rvi export}. A patch is for every CPU. The other formats are for one, because kernels that
 * share state agree on its form only there.
 */
@Command(
        name = "export",
        description =
                "Write kernels as a patch for a JDK, as HotSpot's stub source, or as GNU assembly.")
public final class ExportCommand implements Callable<Integer> {
    private static final Map<String, Exporter> FORMATS =
            Map.of("hotspot", new HotSpotExporter(), "gas", new GasExporter());

    private static final String PATCH = "patch";

    @Spec private CommandSpec spec;

    @Parameters(paramLabel = "KERNEL", description = "Names from rvi list.")
    private List<String> names = List.of();

    @Option(
            names = "--all",
            description = "For gas, every kernel that runs on the CPU; otherwise every stub.")
    private boolean all;

    @Option(
            names = "--cpu",
            paramLabel = "CPU",
            description = {
                "rv64gc, u74, k230, k1, p670, k3, or an ISA string.",
                "Default: k1, or else the first that the kernels run on. For gas, all gives one"
                        + " function that dispatches. A patch serves all, and this one besides."
            })
    private @Nullable String cpu;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description = "patch, hotspot or gas.")
    private String format = "";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder to write to. A patch may do without, and goes to this one.")
    private @Nullable Path out;

    @Option(
            names = "--source",
            paramLabel = "JDK_TREE",
            description = "For a patch, the top folder of the JDK's source. It is only read.")
    private @Nullable Path source;

    @Override
    public Integer call() throws IOException {
        boolean isPatch =
                Names.pick("format", format, List.of(PATCH, "hotspot", "gas"), name -> name)
                        .equals(PATCH);
        if (isPatch == (source == null)) {
            throw new ToolException("--format patch needs --source, and no other format takes it");
        }
        if (source != null) {
            return patch(source, Objects.requireNonNullElse(out, Path.of("")));
        }
        if (out == null) {
            throw new ToolException("--format " + format + " needs --out");
        }
        return files(out);
    }

    /** With no names, it is of all. */
    private int patch(Path top, Path folder) throws IOException {
        JdkTree tree = new JdkTree(top);
        Patch patch =
                new Patch(tree, names, all || names.isEmpty(), "all".equals(cpu) ? null : cpu);
        Path file = folder.resolve(Patch.FILE);
        if (Files.isRegularFile(file)) {
            patch.alsoAsIn(Files.readString(file, StandardCharsets.ISO_8859_1));
        }
        patch.edit();
        if (tree.edited().isEmpty()) {
            spec.commandLine().getErr().println("rvi: " + top + " already has these stubs");
            return 0;
        }
        SourceFile.writeAll(List.of(new SourceFile(Patch.FILE, tree.diff())), folder);
        spec.commandLine().getOut().println(file);
        return 0;
    }

    private int files(Path folder) throws IOException {
        if (all != names.isEmpty()) {
            throw new ToolException("name some kernels or give --all, but not both");
        }
        Exporter exporter =
                Names.pick("format", format, FORMATS.entrySet(), Map.Entry::getKey).getValue();
        List<Kernel> named = Names.pickAll("kernel", names, Catalog.kernels(), Kernel::name);
        if ("all".equals(cpu)) {
            return dispatching(all ? Catalog.kernels() : named, exporter, folder);
        }
        Profile profile = profile(named);
        List<SourceFile> files =
                exporter.export(all ? exporter.all(profile.cpu()) : named, profile.cpu());
        SourceFile.writeAll(files, folder);
        files.forEach(file -> spec.commandLine().getOut().println(folder.resolve(file.name())));
        spec.commandLine().getErr().println("rvi: exported for " + profile);
        return 0;
    }

    private int dispatching(List<Kernel> kernels, Exporter exporter, Path folder)
            throws IOException {
        if (!(exporter instanceof GasExporter)) {
            throw new ToolException("--format hotspot is for one CPU; --format patch is for all");
        }
        Cpu least = Variant.profiles().getLast().cpu();
        List<SourceFile> files =
                kernels.stream()
                        .map(Kernel::contract)
                        .distinct()
                        .filter(contract -> !all || contract.pick(least, true).isPresent())
                        .flatMap(contract -> GasDispatch.of(contract).stream())
                        .toList();
        SourceFile.writeAll(files, folder);
        files.forEach(file -> spec.commandLine().getOut().println(folder.resolve(file.name())));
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
