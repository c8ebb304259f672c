package org.riscv.intrinsics.cpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * Reads the description of a core. The manual's page on the model has the format. It runs while a
 * JVM starts, so it uses no regular expression.
 */
final class CoreFile {
    private static final int MAX_NUMBER = 4096;
    private static final int MAX_COPIES = 16;
    private static final int MAX_QUOTED = 60;

    /** Such as {@code memory=2@llvm}. */
    private record Figure(String name, double[] values) {
        int whole() {
            require(values.length == 1 && values[0] % 1 == 0, "it needs one whole number");
            return (int) values[0];
        }
    }

    private final String file;
    private final Map<String, Enum<?>> keys = new HashMap<>();
    private final List<String> sources = new ArrayList<>();
    private final List<String> units = new ArrayList<>();
    private final Core core = new Core();
    private boolean hasFormat;

    CoreFile(String file) {
        this.file = file;
        for (Enum<?>[] sort : List.<Enum<?>[]>of(Dimension.values(), Kind.values())) {
            for (Enum<?> key : sort) {
                keys.put(key.toString(), key);
            }
        }
    }

    Core parse(String text) {
        String[] lines = text.split("\n", -1);
        String place = file;
        try {
            for (int i = 0; i < lines.length; i++) {
                place = file + ", line " + (i + 1);
                int comment = lines[i].indexOf('#');
                StringTokenizer words =
                        new StringTokenizer(
                                comment < 0 ? lines[i] : lines[i].substring(0, comment));
                if (words.hasMoreTokens()) {
                    read(words.nextToken(), words);
                }
            }
            place = file;
            requireWhole();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(place + ": " + e.getMessage(), e);
        }
        return core;
    }

    private void requireWhole() {
        require(!core.name.isEmpty(), "it describes no core");
        for (Dimension dimension : Dimension.values()) {
            if (core.get(dimension) < dimension.least) {
                throw new IllegalArgumentException(
                        "it needs a " + dimension + " of at least " + dimension.least);
            }
        }
        for (Kind kind : Kind.values()) {
            if (!kind.isVector() || core.get(Dimension.VLEN) > 0) {
                core.rule(kind);
            }
        }
    }

    private void read(String key, StringTokenizer words) {
        if (!hasFormat) {
            hasFormat =
                    key.equals("format")
                            && words.countTokens() == 1
                            && words.nextToken().equals("1");
            require(hasFormat, "a description must start with 'format 1'");
            return;
        }
        if (!words.hasMoreTokens()) {
            throw refusal(key, "has nothing after it");
        }
        Enum<?> known = keys.get(key);
        if (known instanceof Kind kind) {
            core.rules[kind.ordinal()] = rule(words);
        } else if (known != null) {
            core.dimensions[known.ordinal()] = figure(words.nextToken()).whole();
            require(!words.hasMoreTokens(), "it needs one whole number");
        } else {
            switch (key) {
                case "name" -> core.name = words.nextToken();
                case "source" -> sources.add(words.nextToken());
                case "errors" -> core.accuracy = accuracy(words);
                case "unit" -> units(words);
                default -> throw refusal(key, "is no number of a core, and no kind of instruction");
            }
        }
    }

    private static Core.Accuracy accuracy(StringTokenizer words) {
        int[] numbers = new int[3];
        int i = 0;
        for (String name : List.of("figures", "median", "greatest")) {
            Figure figure =
                    numbers(words.hasMoreTokens() ? words.nextToken().replace("%", "") : "0");
            require(
                    figure.name().equals(name),
                    "errors are given as figures=8 median=7% greatest=21%");
            numbers[i++] = figure.whole();
        }
        return new Core.Accuracy(numbers[0], numbers[1], numbers[2]);
    }

    private void units(StringTokenizer words) {
        while (words.hasMoreTokens()) {
            Figure figure = figure(words.nextToken());
            boolean fits = figure.whole() >= 1 && figure.whole() <= MAX_COPIES;
            require(
                    fits && !figure.name().isEmpty(),
                    "a unit needs a name, and from 1 to " + MAX_COPIES + " copies");
            units.add(figure.name());
            core.units.add(new Core.Unit(figure.name(), figure.whole()));
        }
    }

    private Rule rule(StringTokenizer words) {
        Figure latency = figure(words.nextToken());
        require(latency.name().isEmpty(), "the latency comes first");
        int late = 0;
        List<Rule.Claim> claims = new ArrayList<>();
        while (words.hasMoreTokens()) {
            Figure figure = figure(words.nextToken());
            int count = figure.values().length;
            if (figure.name().equals("late")) {
                late = figure.whole();
            } else if (units.contains(figure.name())) {
                require(
                        count == 1 || count == Rule.Claim.LMULS,
                        "a unit needs one number, or one for each LMUL from 1/2 to 8");
                claims.add(new Rule.Claim(units.indexOf(figure.name()), figure.values()));
            } else {
                throw refusal(figure.name(), "is none of the units " + units);
            }
        }
        return new Rule(latency.whole(), late, claims);
    }

    private Figure figure(String word) {
        int at = word.indexOf('@');
        if (at < 0 || !sources.contains(word.substring(at + 1))) {
            throw refusal(word, "must end with @ and one of the sources " + sources);
        }
        return numbers(word.substring(0, at));
    }

    private static Figure numbers(String word) {
        int equals = word.indexOf('=');
        String[] parts = word.substring(equals + 1).split(",", -1);
        double[] values = new double[parts.length];
        for (int i = 0; i < parts.length; i++) {
            try {
                values[i] =
                        parts[i].indexOf('.') < 0
                                ? Integer.parseInt(parts[i])
                                : Double.parseDouble(parts[i]);
            } catch (NumberFormatException e) {
                values[i] = -1;
            }
            if (!(values[i] >= 0 && values[i] <= MAX_NUMBER)) {
                throw refusal(parts[i], "is no number from 0 to " + MAX_NUMBER);
            }
        }
        return new Figure(word.substring(0, Math.max(equals, 0)), values);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private static IllegalArgumentException refusal(String word, String why) {
        return new IllegalArgumentException(
                "'" + word.substring(0, Math.min(word.length(), MAX_QUOTED)) + "' " + why);
    }
}
