package org.cellcolony.sweep.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.cellcolony.internal.document.InputFiles;

/** Puts a page's styles and scripts, and the chart library, into the page itself. They lie beside the owner's class. */
public record PageParts(Class<?> owner, List<String> scripts) {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    public List<String> templateLines() {
        return resource("page.html").lines().toList();
    }

    /** First comes the check for a file that was cut off, which has to be in what is left of one. */
    public void writeStyles(Writer out) throws IOException {
        out.write("<script>\n" + new String(InputFiles.resource(PageParts.class, "cut-off.js"), UTF_8) + "</script>\n");
        out.write("<style>\n" + resource(UPLOT + "dist/uPlot.min.css") + "\n" + resource("page.css") + "</style>\n");
    }

    public void writeScripts(Writer out) throws IOException {
        String licence = "/* uPlot\n" + resource(UPLOT + "LICENSE") + "\n*/\n";
        out.write("<script>\n" + licence + resource(UPLOT + "dist/uPlot.iife.min.js") + "</script>\n");
        out.write("<script>\n'use strict';\n");
        for (String script : scripts) {
            out.write(resource(script));
        }
        out.write("</script>\n<template id=\"end-of-file\"></template>\n");
    }

    private String resource(String name) {
        return new String(InputFiles.resource(owner, name), UTF_8);
    }
}
