package org.riscv.intrinsics.tools.report.data;

import org.riscv.intrinsics.tools.cli.Excerpt;

import java.util.regex.Pattern;

/** A number as benchmarks print it: with a decimal point or comma, no sign and no grouping. */
public final class Decimal {
    private static final Pattern FORM =
            Pattern.compile("\\d{1,40}([.,]\\d{1,40})?([eE][-+]?\\d{1,2})?");

    private Decimal() {}

    public static boolean matches(String text) {
        return FORM.matcher(text).matches();
    }

    public static double parse(String text) {
        if (!matches(text)) {
            throw new IllegalArgumentException("'" + Excerpt.of(text) + "' is not a plain number");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }
}
