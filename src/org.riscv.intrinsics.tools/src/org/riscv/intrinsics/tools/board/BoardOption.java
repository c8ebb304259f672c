package org.riscv.intrinsics.tools.board;

import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

import java.io.IOException;
import java.util.List;

/** The {@code --board} option, as a picocli mixin. A command that has it runs on that board. */
public final class BoardOption {
    /** The commands that take it. */
    public static final List<String> COMMANDS =
            List.of("compare", "check", "bench", "ablate", "calibrate", "doctor");

    static final String NAME = "--board";

    @Option(
            names = NAME,
            paramLabel = "USER@HOST",
            description = "Run there, through your ssh, and bring the results back.")
    String board = "";

    /** Runs a parsed command line, here or on its board. */
    public static int execute(ParseResult parsed) {
        ParseResult command = parsed.subcommand();
        if (command == null
                || !command.hasMatchedOption(NAME)
                || command.isUsageHelpRequested()
                || parsed.isUsageHelpRequested()) {
            return new CommandLine.RunLast().execute(parsed);
        }
        try {
            return new Visit(command.matchedOptionValue(NAME, ""), command).run();
        } catch (IOException | ToolException e) {
            throw new CommandLine.ExecutionException(
                    command.commandSpec().commandLine(), e.toString(), e);
        }
    }
}
