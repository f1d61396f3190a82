package org.cellcolony.sweep.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.List;
import org.cellcolony.cli.internal.Output;
import org.cellcolony.sweep.internal.Results;

/** report.html: a sweep's figures, the scripts that chart them and the chart library, in one file. */
public final class ReportPage {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    /** In the order of loading. The files share one global scope. */
    private static final List<String> SCRIPTS = List.of(
            "text.js", "sweep.js", "plot.js", "header.js", "effects.js", "heat.js", "wins.js", "bands.js", "main.js");

    private ReportPage() {}

    /** Leaves it to the caller to commit the output. */
    public static void write(Results results, Output output) {
        String json = PageJson.of(Report.of(results));
        output.write(out -> {
            for (String line : resource("page.html").lines().toList()) {
                switch (line.strip()) {
                    case "<!-- styles -->" -> writeStyles(out);
                    case "<!-- figures -->" ->
                        out.write("<script id=\"figures\" type=\"application/json\">" + json + "</script>\n");
                    case "<!-- scripts -->" -> writeScripts(out);
                    default -> out.write(line + "\n");
                }
            }
        });
    }

    private static void writeStyles(Writer out) throws IOException {
        out.write("<style>\n" + resource(UPLOT + "dist/uPlot.min.css") + "\n" + resource("page.css") + "</style>\n");
    }

    private static void writeScripts(Writer out) throws IOException {
        String licence = "/* uPlot\n" + resource(UPLOT + "LICENSE") + "\n*/\n";
        out.write("<script>\n" + licence + resource(UPLOT + "dist/uPlot.iife.min.js") + "</script>\n");
        out.write("<script>\n'use strict';\n");
        for (String script : SCRIPTS) {
            out.write(resource(script));
        }
        out.write("</script>\n");
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(ReportPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
