package org.riscv.intrinsics.tools.calibrate;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.machine.ModelOption;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;

/** {@code rvi calibrate}. */
@CommandLine.Command(
        name = "calibrate",
        description =
                "Set the cycle model beside published figures, and on a board beside its clock.")
public final class CalibrateCommand implements Callable<Integer> {
    @Spec CommandSpec spec;

    @Option(
            names = "--core",
            split = ",",
            paramLabel = "NAME",
            description = "Only these cores, such as X60. Default: all, or on a board its own.")
    List<String> cores = List.of();

    @Option(
            names = "--figures",
            paramLabel = "FILE.csv",
            description = "Your own table, in place of those that Debian's packages reproduce.")
    @Nullable Path table;

    @Mixin ModelOption model;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        List<Figure> all = table == null ? Figure.builtIn() : Figure.read(table);
        List<String> wanted = cores.stream().map(name -> SimulatedCore.named(name).name()).toList();
        Calibration calibration = Host.isRiscv64() ? measure(all, wanted) : reproduce(all, wanted);
        PrintWriter out = spec.commandLine().getOut();
        out.print(json ? Json.of(calibration) : calibration.text());
        out.flush();
        return 0;
    }

    private Calibration reproduce(List<Figure> all, List<String> wanted) {
        List<Figure> figures =
                all.stream()
                        .filter(figure -> wanted.isEmpty() || wanted.contains(figure.core()))
                        .toList();
        if (figures.isEmpty()) {
            throw new ToolException(
                    "there is no published figure"
                            + (wanted.isEmpty() ? "" : " for the " + String.join(" or ", wanted)));
        }
        return Calibration.of(
                new Reproduction(model::applyTo, OptionalDouble.empty()).of(figures), null, null);
    }

    private Calibration measure(List<Figure> all, List<String> wanted) throws IOException {
        if (wanted.size() > 1) {
            throw new ToolException("a board has one core; name only that");
        }
        Profile board = Profile.standard();
        Optional<String> name =
                wanted.stream().findFirst().or(() -> board.model().map(CycleModel::name));
        Profile described = name.map(SimulatedCore::named).map(board::withCore).orElse(board);
        if (!(model.applyTo(described).model().orElse(null) instanceof SimulatedCore core)) {
            throw new ToolException(
                    "no description fits this board; give one with --core or --model");
        }
        Microbenchmarks.Outcome timed = new Microbenchmarks(board, core).run();
        List<Figure> figures =
                all.stream()
                        .filter(
                                figure ->
                                        name.equals(Optional.of(figure.core()))
                                                && figure.debian() == Debian.STABLE)
                        .toList();
        Reproduction reproduction =
                new Reproduction(model::applyTo, OptionalDouble.of(timed.gigahertz()));
        return Calibration.of(reproduction.of(figures), timed.gigahertz(), timed.timings());
    }
}
