package org.riscv.intrinsics.tools;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.tools.bench.BenchCommand;
import org.riscv.intrinsics.tools.board.BoardOption;
import org.riscv.intrinsics.tools.calibrate.CalibrateCommand;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.compare.CompareCommand;
import org.riscv.intrinsics.tools.dev.FormatCommand;
import org.riscv.intrinsics.tools.dev.LintCommand;
import org.riscv.intrinsics.tools.dev.TestCommand;
import org.riscv.intrinsics.tools.dist.PackageCommand;
import org.riscv.intrinsics.tools.doctor.DoctorCommand;
import org.riscv.intrinsics.tools.export.ExportCommand;
import org.riscv.intrinsics.tools.figures.FiguresCommand;
import org.riscv.intrinsics.tools.figures.TablesCommand;
import org.riscv.intrinsics.tools.lab.CheckCommand;
import org.riscv.intrinsics.tools.lab.CostCommand;
import org.riscv.intrinsics.tools.lab.DebugCommand;
import org.riscv.intrinsics.tools.lab.DisasmCommand;
import org.riscv.intrinsics.tools.lab.ListCommand;
import org.riscv.intrinsics.tools.lab.TuneCommand;
import org.riscv.intrinsics.tools.machine.FlagsCommand;
import org.riscv.intrinsics.tools.machine.JavaCommand;
import org.riscv.intrinsics.tools.port.PortCommand;
import org.riscv.intrinsics.tools.report.ReportCommand;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.study.AblateCommand;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The {@code rvi} command. It exits 0 on success, 1 on a failed check, and 2 on bad usage. */
@Command(
        name = "rvi",
        description = "RISC-V intrinsics for Java: run them, check them and cost them.",
        versionProvider = Rvi.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            CompareCommand.class,
            JavaCommand.class,
            FlagsCommand.class,
            ListCommand.class,
            DisasmCommand.class,
            CheckCommand.class,
            DebugCommand.class,
            CostCommand.class,
            TuneCommand.class,
            CalibrateCommand.class,
            ExportCommand.class,
            PortCommand.class,
            DoctorCommand.class,
            PackageCommand.class,
            BenchCommand.class,
            AblateCommand.class,
            ReportCommand.class,
            TestCommand.class,
            LintCommand.class,
            FormatCommand.class,
            FiguresCommand.class,
            TablesCommand.class,
        })
public final class Rvi {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    /** The parser with every subcommand; a test may redirect its output before executing it. */
    public static CommandLine commandLine() {
        CommandLine rvi = new CommandLine(new Rvi());
        // The parser stops at java's first argument.
        CommandLine java = requireNonNull(rvi.getSubcommands().get("java"));
        java.setStopAtPositional(true).setUnmatchedOptionsArePositionalParams(true);
        java.setPosixClusteredShortOptionsAllowed(false);
        // Every option that is not rvi's is left to the workload, wherever it stands.
        CommandLine bench = requireNonNull(rvi.getSubcommands().get("bench"));
        bench.setUnmatchedOptionsArePositionalParams(true);
        for (String name : BoardOption.COMMANDS) {
            requireNonNull(rvi.getSubcommands().get(name)).addMixin("board", new BoardOption());
        }
        return rvi.setExpandAtFiles(false)
                .setExecutionStrategy(BoardOption::execute)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Rvi::badUsage)
                .setExecutionExceptionHandler(Rvi::failure);
    }

    private static int badUsage(ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        Throwable reason = problem.getCause() instanceof ToolException cause ? cause : problem;
        command.getErr().println("rvi: " + reason.getMessage());
        UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        if (args.length == 0) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help");
        }
        return ToolException.EXIT_STATUS;
    }

    private static int failure(Exception problem, CommandLine command, ParseResult parsed) {
        switch (problem) {
            case ToolException e -> command.getErr().println("rvi: " + e.getMessage());
            case IOException e -> command.getErr().println("rvi: " + e);
            case UncheckedIOException e -> command.getErr().println("rvi: " + e.getCause());
            default -> problem.printStackTrace(command.getErr());
        }
        return ToolException.EXIT_STATUS;
    }

    /** What {@code --version} prints. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"rvi " + Installation.version()};
        }
    }
}
