package org.riscv.intrinsics.tools.guest;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One call in the notation of {@code --call}, which is much like C's.
 *
 * @param variable the name that gets its result, or empty
 * @param test {@code ==} or {@code !=} if its result must stand so to {@code expected}, or empty
 * @param joined whether {@code &&} follows it, so that it is traced if the next one is
 */
public record Invocation(
        String variable,
        String function,
        List<Term> arguments,
        String test,
        long expected,
        boolean joined) {
    /** The bytes in a call. */
    public static final String SIZE = "size";

    /** As many as go in registers. */
    public static final int MAX_ARGUMENTS = 8;

    private static final int MAX_LENGTH = 10_000;
    private static final String NAME = "[A-Za-z_][\\w.$]*+";
    private static final String NUMBER = "-?(?:0[xX]\\p{XDigit}{1,15}|\\d{1,18})";
    private static final Pattern CALL =
            Pattern.compile(
                    "\\G\\s*+(?:(%s)\\s*+=\\s*+)?(%s)\\s*+\\(((?:\"[^\"]*+\"|[^\"()]++)*+)\\)\\s*+(?:([=!]=)\\s*+(%s))?\\s*+(;|&&(?!$)|$)"
                            .formatted(NAME, NAME, NUMBER));
    private static final Pattern TERM =
            Pattern.compile(
                    "\\G\\s*+(?:\"([^\"]*+)\"|(%s)|([&*]?)\\s*+(%s)\\s*+(?:([-+*/])\\s*+(%s))?)\\s*+(?:,(?!\\s*+$)|$)"
                            .formatted(NUMBER, NAME, NUMBER));

    /** How an argument starts. */
    public enum Form {
        NUMBER,
        /** The address of a C string. */
        TEXT,
        /** The size, a variable, or else a buffer. */
        NAME,
        /** {@code &name}: the address of one of the code's symbols. */
        SYMBOL,
        /** {@code *name}: the word that a buffer starts with. */
        CONTENT
    }

    /** An argument, whose value is that of its start, 0 for a number, joined to the operand. */
    public record Term(Form form, String text, char operator, long operand) {
        public long applyTo(long value) {
            return switch (operator) {
                case '+' -> value + operand;
                case '-' -> value - operand;
                case '*' -> value * operand;
                default -> value / operand;
            };
        }
    }

    /**
     * Reads calls with semicolons between.
     *
     * @throws IllegalArgumentException with the place that makes no sense
     */
    public static List<Invocation> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "the calls are over the limit of " + MAX_LENGTH + " characters");
        }
        List<Invocation> calls = new ArrayList<>();
        Matcher call = CALL.matcher(text.strip());
        for (int end = 0; end < text.strip().length() || calls.isEmpty(); end = call.end()) {
            if (!call.find()) {
                throw new IllegalArgumentException(
                        "'"
                                + text.strip().substring(end).strip()
                                + "' is no call, such as sum(0, in, size)");
            }
            calls.add(
                    new Invocation(
                            Objects.toString(call.group(1), ""),
                            call.group(2),
                            terms(call.group(2), call.group(3).strip()),
                            Objects.toString(call.group(4), ""),
                            call.group(5) == null ? 0 : Long.decode(call.group(5)),
                            call.group(6).equals("&&")));
        }
        return calls;
    }

    private static List<Term> terms(String function, String text) {
        List<Term> terms = new ArrayList<>();
        Matcher term = TERM.matcher(text);
        for (int end = 0; end < text.length(); end = term.end()) {
            if (!term.find()) {
                throw new IllegalArgumentException(
                        "in the call of "
                                + function
                                + ", '"
                                + text.substring(end).strip()
                                + "' is no argument");
            }
            terms.add(term(term));
        }
        if (terms.size() > MAX_ARGUMENTS) {
            throw new IllegalArgumentException(
                    function + " can have at most " + MAX_ARGUMENTS + " arguments");
        }
        return terms;
    }

    private static Term term(MatchResult term) {
        if (term.group(1) != null) {
            return new Term(Form.TEXT, term.group(1), '+', 0);
        }
        if (term.group(2) != null) {
            return new Term(Form.NUMBER, "", '+', Long.decode(term.group(2)));
        }
        Form form =
                switch (term.group(3)) {
                    case "&" -> Form.SYMBOL;
                    case "*" -> Form.CONTENT;
                    default -> Form.NAME;
                };
        if (term.group(5) == null) {
            return new Term(form, term.group(4), '+', 0);
        }
        long operand = Long.decode(term.group(6));
        if (operand == 0 && term.group(5).equals("/")) {
            throw new IllegalArgumentException(term.group(4) + " is divided by 0");
        }
        return new Term(form, term.group(4), term.group(5).charAt(0), operand);
    }

    /** The symbols that the calls need, each once. */
    public static List<String> symbols(List<Invocation> calls) {
        Set<String> names = new LinkedHashSet<>();
        for (Invocation call : calls) {
            names.add(call.function());
            call.arguments().stream()
                    .filter(term -> term.form() == Form.SYMBOL)
                    .forEach(term -> names.add(term.text()));
        }
        return List.copyOf(names);
    }

    /** Whether a result passes the test. Only an int of it counts, unless a variable gets it. */
    boolean accepts(long result) {
        boolean equal = (variable.isEmpty() ? (int) result : result) == expected;
        return test.isEmpty() || equal == test.equals("==");
    }
}
