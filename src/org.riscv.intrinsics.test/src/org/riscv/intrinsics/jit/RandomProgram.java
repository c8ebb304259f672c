package org.riscv.intrinsics.jit;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a method at random, with more live values than there are registers. It always ends. */
final class RandomProgram {
    private static final List<String> TYPES = List.of("int", "long", "float", "double");
    private static final int VARIABLES = 8;
    private static final List<String> CONSTANTS =
            List.of(
                    "0",
                    "1",
                    "-1",
                    "3",
                    "8",
                    "31",
                    "255",
                    "2047",
                    "-2048",
                    "2048",
                    "65535",
                    "0x7fffffff",
                    "0x80000000",
                    "0xffffffffL",
                    "0x123456789abcL");

    /**
     * In these, {@code @} is an expression of the same type, {@code #} one of any, and {@code $} a
     * condition.
     */
    private static final List<String> OF_ANY =
            List.of(
                    "@ + @",
                    "@ - @",
                    "@ * @",
                    "-@",
                    "$ ? @ : @",
                    "#",
                    "Math.abs(@)",
                    "Math.min(@, @)",
                    "Math.max(@, @)");

    private static final List<String> OF_INTEGERS =
            List.of(
                    "@ & @",
                    "@ | @",
                    "@ ^ @",
                    "@ & ~@",
                    "@ << @",
                    "@ >> @",
                    "@ >>> @",
                    "@ / (@ | 1)",
                    "@ % (@ | 1)",
                    "(byte) @",
                    "(char) @",
                    "(short) @",
                    "bytes[(int) @ & 7]",
                    "chars[(int) @ & 7]",
                    "ints[(int) @ & 7]",
                    "(@ << 2) + @",
                    "Long.rotateLeft(@, (int) @)",
                    "Integer.rotateRight((int) @, 9)",
                    "Long.bitCount(@)",
                    "callMixing(@, #)");
    private static final List<String> OF_FLOATS = List.of("@ / @", "Math.sqrt(@)", "@ * 0.37");

    private final Random random;
    private int loops;

    RandomProgram(long seed) {
        random = new Random(seed);
    }

    /** The source of a class with a static method {@code run(int, long)}. */
    String source(String className) {
        StringBuilder variables = new StringBuilder();
        StringJoiner results = new StringJoiner(", ");
        for (String type : TYPES) {
            for (int i = 0; i < VARIABLES; i++) {
                variables.append(
                        "%s %s%d = (%s) (a * %d + (b >> %d));\n"
                                .formatted(type, type, i, type, i, 7 * i));
                results.add(type + i);
            }
        }
        return """
        package %s;
        class %s {
            static long callMixing(long x, double y) { return x * 31 + (long) y; }
            static Object[] run(int a, long b) {
                byte[] bytes = new byte[8]; char[] chars = new char[8]; int[] ints = new int[8];
                %s%s
                return new Object[] {bytes, chars, ints, %s};
            }
        }
        """
                .formatted(getClass().getPackageName(), className, variables, block(8, 2), results);
    }

    private String block(int statements, int depth) {
        return Stream.generate(() -> statement(depth))
                .limit(statements)
                .collect(Collectors.joining("\n", "{\n", "\n}"));
    }

    private String statement(int depth) {
        String type = pick(TYPES);
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0, 1 -> variable(type) + " = " + expression(type, 3) + ";";
            case 2 ->
                    "%1$ss[%2$s & 7] = (%1$s) %3$s;"
                            .formatted(
                                    pick(List.of("byte", "char", "int")),
                                    expression("int", 1),
                                    expression(type, 2));
            case 3 ->
                    "if ("
                            + condition(2)
                            + ") "
                            + block(2, depth - 1)
                            + " else "
                            + block(1, depth - 1);
            case 4 ->
                    "for (int i%1$d = %2$s & 15; i%1$d < 20; i%1$d++) { int0 += i%1$d; %3$s }"
                            .formatted(loops++, variable("int"), block(2, depth - 1));
            case 5 ->
                    "switch (%s & 7) { case 0, 5 -> %s case 2 -> %s default -> {} }"
                            .formatted(variable("int"), block(1, depth - 1), block(1, depth - 1));
            default ->
                    "try { int1 /= %s & 3; int2 = ints[%s & 15]; %s } catch (RuntimeException _) %s"
                            .formatted(
                                    variable("int"),
                                    variable("int"),
                                    block(1, depth - 1),
                                    block(1, 0));
        };
    }

    private String condition(int depth) {
        String type = pick(TYPES);
        return expression(type, depth)
                + pick(List.of(" < ", " <= ", " == ", " != ", " > ", " >= "))
                + expression(type, depth);
    }

    private String expression(String type, int depth) {
        if (depth == 0) {
            return random.nextInt(3) > 0
                    ? variable(type)
                    : "((" + type + ") (" + pick(CONSTANTS) + "))";
        }
        String form =
                pick(
                        random.nextBoolean()
                                ? OF_ANY
                                : TYPES.indexOf(type) < 2 ? OF_INTEGERS : OF_FLOATS);
        String filled =
                Pattern.compile("[@#$]")
                        .matcher(form)
                        .replaceAll(
                                hole ->
                                        switch (hole.group()) {
                                            case "@" -> expression(type, random.nextInt(depth));
                                            case "#" -> expression(pick(TYPES), depth - 1);
                                            default -> condition(depth - 1);
                                        });
        return "((" + type + ") (" + filled + "))";
    }

    private String variable(String type) {
        return type + random.nextInt(VARIABLES);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
