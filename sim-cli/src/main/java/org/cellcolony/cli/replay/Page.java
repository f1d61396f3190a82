package org.cellcolony.cli.replay;

import java.io.IOException;
import java.io.Writer;
import java.util.Base64;
import java.util.List;
import org.cellcolony.sweep.internal.output.PageParts;

/** Puts a recording, the player and the chart library into one HTML file. */
final class Page {

    /** The player, in the order of loading. The files share one global scope. */
    private static final List<String> SCRIPTS = List.of(
            "text.js",
            "value-text.js",
            "exact-column.js",
            "block.js",
            "scenery.js",
            "scenery-history.js",
            "recording.js",
            "span.js",
            "palette.js",
            "camera.js",
            "player.js",
            "layer-ground.js",
            "layer-fields.js",
            "food-kinds.js",
            "layer-bases.js",
            "layer-tiles.js",
            "layer-walls.js",
            "layer-objectives.js",
            "cell-marks.js",
            "cell-colours.js",
            "layer-cells.js",
            "layer-effects.js",
            "layer-selection.js",
            "layer-notes.js",
            "stage.js",
            "lives.js",
            "cell-status.js",
            "inspector.js",
            "cell-chooser.js",
            "family-panel.js",
            "variable-panel.js",
            "field-panel.js",
            "note-panel.js",
            "outcome.js",
            "legend.js",
            "team-tags.js",
            "key.js",
            "chart.js",
            "chart-series.js",
            "measure-axis.js",
            "measure-chart.js",
            "milestones.js",
            "objective-tally.js",
            "link.js",
            "own-keys.js",
            "controls.js",
            "gestures.js",
            "main.js");

    private static final PageParts PARTS = new PageParts(Page.class, SCRIPTS);

    private Page() {}

    /** Takes the blocks in the order that {@code recording.js} expects: the census, effects, each scenery, then each frame. */
    static void write(Writer out, String header, List<byte[]> blocks) throws IOException {
        for (String line : PARTS.templateLines()) {
            switch (line.strip()) {
                case "<!-- styles -->" -> PARTS.writeStyles(out);
                case "<!-- recording -->" -> writeRecording(out, header, blocks);
                case "<!-- scripts -->" -> PARTS.writeScripts(out);
                default -> out.write(line + "\n");
            }
        }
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
}
