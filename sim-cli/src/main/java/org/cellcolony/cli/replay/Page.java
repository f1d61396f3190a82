package org.cellcolony.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.Base64;
import java.util.List;

/** Puts a recording, the player and the chart library into one HTML file. */
final class Page {
    private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

    /** The player, in the order of loading. The files share one global scope. */
    private static final List<String> SCRIPTS = List.of(
            "text.js",
            "block.js",
            "scenery.js",
            "recording.js",
            "span.js",
            "palette.js",
            "camera.js",
            "player.js",
            "layer-ground.js",
            "layer-bases.js",
            "layer-tiles.js",
            "layer-walls.js",
            "layer-objectives.js",
            "cell-marks.js",
            "layer-cells.js",
            "layer-effects.js",
            "layer-selection.js",
            "stage.js",
            "inspector.js",
            "legend.js",
            "key.js",
            "chart.js",
            "controls.js",
            "gestures.js",
            "main.js");

    private Page() {}

    /** Takes the blocks in the order that {@code recording.js} expects: census, effects, scenery, then each frame. */
    static void write(Writer out, String header, List<byte[]> blocks) throws IOException {
        for (String line : resource("page.html").lines().toList()) {
            switch (line.strip()) {
                case "<!-- styles -->" -> writeStyles(out);
                case "<!-- recording -->" -> writeRecording(out, header, blocks);
                case "<!-- scripts -->" -> writeScripts(out);
                default -> out.write(line + "\n");
            }
        }
    }

    private static void writeStyles(Writer out) throws IOException {
        out.write("<style>\n" + resource(UPLOT + "dist/uPlot.min.css") + "\n" + resource("page.css") + "</style>\n");
    }

    private static void writeRecording(Writer out, String header, List<byte[]> blocks) throws IOException {
        out.write("<script id=\"header\" type=\"application/json\">" + header + "</script>\n");
        out.write("<script id=\"blocks\" type=\"text/plain\">\n");
        for (byte[] block : blocks) {
            out.write(Base64.getEncoder().encodeToString(block));
            out.write('\n');
        }
        out.write("</script>\n");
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
        try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
