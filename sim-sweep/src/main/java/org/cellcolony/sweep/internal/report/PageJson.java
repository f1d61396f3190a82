package org.cellcolony.sweep.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import org.cellcolony.ai.internal.Interval95;
import org.cellcolony.internal.document.Words;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** How text and numbers go into the page: short, and alike on every JDK. */
final class PageJson {
    /** In code points. A plan sets no limit on names, and the page has one on its size. */
    private static final int LONGEST_TEXT = 300;

    private static final MathContext DIGITS = new MathContext(6);

    /** Jackson's own writer of doubles, since that of the JDK differs between versions. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private PageJson() {}

    /** The text is safe inside a script element: with no "less than" sign, it can open or close no tag. */
    static String of(Object data) {
        return JSON.writeValueAsString(data).replace("<", "\\u003c");
    }

    static double round(double number) {
        return Double.isFinite(number) ? new BigDecimal(number, DIGITS).doubleValue() : Double.NaN;
    }

    /** A value, and the low and the high end of its interval. */
    static double[] estimate(double value, Interval95 interval) {
        return new double[] {round(value), round(interval.low()), round(interval.high())};
    }

    static String clip(String text) {
        return Words.cut(text, LONGEST_TEXT);
    }
}
