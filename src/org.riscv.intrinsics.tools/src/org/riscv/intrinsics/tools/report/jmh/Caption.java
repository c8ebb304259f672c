package org.riscv.intrinsics.tools.report.jmh;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a file says above some rows.
 *
 * @param label the words that tell their side, or else the nearest words
 * @param section the latest words that tell no side, such as a board's name
 */
record Caption(Side side, String label, String section) {
    static final Caption NONE = new Caption(Side.UNKNOWN, "", "");

    /** More is prose. */
    private static final int LONGEST = 80;

    private static final Pattern JMHS_OWN =
            Pattern.compile(
                    "# (JMH|VM|Blackhole|Warmup|Measurement|Timeout|Threads|Benchmark|Parameters|Run"
                        + " (progress|complete)|Fork)\\b.*|(Result|Secondary result|Iteration) .*");

    /** A word of the first pair decides; "with the intrinsic disabled" has one of each pair. */
    private static final List<List<Pattern>> WORDS =
            List.of(
                    List.of(
                            words(
                                    "before|baseline|disabled?|without|w/o|unpatched|off|no"
                                            + " (patch|intrinsics?)|XX:-Use\\w+|DisableIntrinsic"),
                            words("after|patched|enabled?")),
                    List.of(
                            words(
                                    "base|old|master|main|mainline|trunk|upstream|vanilla|stock|orig|original|reference"),
                            words(
                                    "patch|new|pr|fix|fixed|optimi[sz]ed|on$|with$|w/$|with( \\w+)?"
                                            + " (change|intrinsics?)|XX:\\+Use\\w+")));

    /** Which of a pair of runs some rows are. */
    enum Side {
        BEFORE,
        AFTER,
        UNKNOWN
    }

    private static Pattern words(String choices) {
        return Pattern.compile("(?i)(?<![\\p{L}\\d])(" + choices + ")(?![\\p{L}\\d])");
    }

    static Side sideOf(String text) {
        String bare = text.replaceAll("[^\\p{L}\\d/]+$", "");
        for (List<Pattern> pair : WORDS) {
            boolean before = pair.getFirst().matcher(bare).find();
            boolean after = pair.getLast().matcher(bare).find();
            if (before || after) {
                return before == after ? Side.UNKNOWN : before ? Side.BEFORE : Side.AFTER;
            }
        }
        return Side.UNKNOWN;
    }

    /** The caption after one more line that is no row. A side holds until another is named. */
    Caption after(String line) {
        String text = line.replaceAll("^[^\\p{L}\\d]+|[\\s:=*#`_-]+$", "");
        if (text.isEmpty()
                || text.length() > LONGEST
                || JMHS_OWN.matcher(line).matches()
                || line.matches("(```|~~~).*")) {
            return this;
        }
        Side named = sideOf(text);
        return named == Side.UNKNOWN
                ? new Caption(side, text, text)
                : new Caption(named, text, section);
    }

    /** For one of two columns that stand side by side. */
    Caption ofColumn(String heading) {
        return new Caption(sideOf(heading), heading, section);
    }
}
