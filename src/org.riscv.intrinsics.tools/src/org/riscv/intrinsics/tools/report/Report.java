package org.riscv.intrinsics.tools.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.page.Html;
import org.riscv.intrinsics.tools.report.page.Markdown;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.List;
import java.util.Locale;

/**
 * A report on one or more studies.
 *
 * @param confidence of each ratio's interval, in percent
 * @param captions the title and notes of the whole
 */
public record Report(List<Findings> parts, double confidence, Captions captions) {
    /** The forms that a report takes. */
    public enum Format {
        MARKDOWN,
        HTML,
        CSV,
        JSON;

        public String extension() {
            return this == MARKDOWN ? "md" : name().toLowerCase(Locale.ROOT);
        }
    }

    String title() {
        String own = parts.size() == 1 ? parts.getFirst().captions().title() : "";
        return StringUtils.firstNonEmpty(captions.title(), own, "What the intrinsics are worth");
    }

    public String as(Format format) {
        return switch (format) {
            case MARKDOWN -> PageLayout.write(this, new Markdown(), Figures.PUBLISHED);
            case HTML -> PageLayout.write(this, new Html(title()), Figures.SUPPORTED);
            case CSV -> Exports.csv(this);
            case JSON -> Exports.json(this);
        };
    }

    /** Writes UTF-8 to standard output, which on a board often has an ASCII locale. */
    public void print(Format format) {
        System.out.writeBytes(as(format).getBytes(UTF_8));
        if (System.out.checkError()) {
            throw new ToolException("cannot write the report to standard output");
        }
    }
}
