package org.cellcolony.sweep.internal.report;

import java.util.List;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.output.PageParts;

/** report.html: a sweep's figures, the scripts that chart them and the chart library, in one file. */
final class ReportPage {

    /** In the order of loading. The files share one global scope. */
    private static final List<String> SCRIPTS = List.of(
            "text.js",
            "titles.js",
            "sweep.js",
            "pickers.js",
            "tips.js",
            "plot.js",
            "failures.js",
            "setup.js",
            "header.js",
            "notes.js",
            "log-ticks.js",
            "effects.js",
            "heat.js",
            "wins.js",
            "interval-table.js",
            "differences.js",
            "sensitivity.js",
            "bands.js",
            "main.js");

    private static final PageParts PARTS = new PageParts(ReportPage.class, SCRIPTS);

    private ReportPage() {}

    /** Leaves it to the caller to commit the output. */
    static void write(ReportFigures figures, TextOutput output) {
        String json = PageJson.of(figures);
        output.write(out -> {
            for (String line : PARTS.templateLines()) {
                switch (line.strip()) {
                    case "<!-- styles -->" -> PARTS.writeStyles(out);
                    case "<!-- figures -->" ->
                        out.write("<script id=\"figures\" type=\"application/json\">" + json + "</script>\n");
                    case "<!-- scripts -->" -> PARTS.writeScripts(out);
                    default -> out.write(line + "\n");
                }
            }
        });
    }
}
