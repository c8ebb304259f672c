package org.riscv.intrinsics.tools.compare;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What a comparison measures.
 *
 * @param sizes the bytes in a call, or none for each operation's usual sizes
 * @param offset where input and output start in their buffers
 */
public record Plan(List<Operation> operations, List<Integer> sizes, int offset) {
    private static final int MIN_SIZE = 16;
    private static final int MAX_SIZE = 65536;
    private static final int MAX_OFFSET = 4096;

    public Plan {
        sizes.forEach(size -> require("a size", size, MIN_SIZE, MAX_SIZE));
        require("the offset", offset, 0, MAX_OFFSET);
        operations = operations.stream().distinct().toList();
        sizes = sizes.stream().distinct().toList();
    }

    /** Operations by a list of names with commas, in which {@code *} stands for any text. */
    public static List<Operation> operationsNamed(String names) {
        return Arrays.stream(names.split(",", -1))
                .flatMap(name -> matching(name.strip().toLowerCase(Locale.ROOT)).stream())
                .toList();
    }

    List<Integer> sizesOf(Operation operation) {
        if (operation.shape() == Operation.Shape.CALL) {
            return List.of(Row.CALL);
        }
        return sizes.isEmpty() ? List.of(64, operation.mediumSize(), 16384) : sizes;
    }

    List<String> driverArguments() {
        return operations.stream().map(this::driverArgument).toList();
    }

    private String driverArgument(Operation operation) {
        return sizesOf(operation).stream()
                .map(String::valueOf)
                .collect(joining(",", operation.name() + ":", ""));
    }

    private static List<Operation> matching(String name) {
        String regex =
                Arrays.stream((name.equals("all") ? "*" : name).split("\\*+", -1))
                        .map(Pattern::quote)
                        .collect(joining(".*"));
        List<Operation> all = Operations.all();
        List<Operation> found = all.stream().filter(o -> o.name().matches(regex)).toList();
        if (found.isEmpty()) {
            throw Names.unknown("operation", name, all.stream().map(Operation::name).toList());
        }
        return found;
    }

    private static void require(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ToolException(
                    "%s must be from %d to %d bytes, not %d".formatted(what, least, most, value));
        }
    }
}
