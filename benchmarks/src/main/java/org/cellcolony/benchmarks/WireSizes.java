package org.cellcolony.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.DeflaterOutputStream;
import org.cellcolony.Frame;
import org.cellcolony.World;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;

/** The mean bytes for a tick of {@code duel}: on the wire, and as JSON. No clock is involved. */
final class WireSizes {
    private WireSizes() {}

    static Table measure() {
        Table table = new Table(
                "`duel`, bytes a tick", "Mean cells", "Change", "Whole", "JSON", "JSON, deflated", "JSON ÷ change");
        addRow("All", frame -> frame, table);
        addRow("As red sees it", frame -> frame.seenBy("red"), table);
        return table;
    }

    private static void addRow(String row, UnaryOperator<Frame> view, Table table) {
        long[] sums = new long[5];
        try (World world = World.of(Scenarios.duel())) {
            world.recordEvents(true);
            Frame last = view.apply(world.frame());
            while (world.stopReason().isEmpty()) {
                world.step();
                Frame frame = view.apply(world.frame(world.takeEvents()));
                byte[] json = jsonOf(Frame.fromBytes(frame.toBytes())).getBytes(UTF_8);
                long[] sizes = {
                    frame.population(),
                    frame.toBytes(last).length,
                    frame.toBytes().length,
                    json.length,
                    deflatedSize(json)
                };
                Arrays.setAll(sums, column -> sums[column] + sizes[column]);
                last = frame;
            }
            Arrays.stream(sums).forEach(sum -> table.add(row, "%,.0f", (double) sum / (double) world.tick()));
        }
        table.add(row, "**%.0f**", (double) sums[3] / (double) sums[1]);
    }

    /** A lean form, with the wire's rounded positions and no spaces. Of the traits it has only the radius. */
    private static String jsonOf(Frame frame) {
        Draft json = new Draft();
        json.set("tick", frame.tick());
        frame.cells()
                .forEach(cell -> json.add(
                        "cells",
                        new TreeMap<>(Map.of(
                                "id",
                                cell.id(),
                                "colony",
                                cell.colony().index(),
                                "x",
                                cell.x(),
                                "y",
                                cell.y(),
                                "radius",
                                cell.radius(),
                                "health",
                                cell.health(),
                                "unfed",
                                cell.secondsUnfed(),
                                "activity",
                                cell.activity(),
                                "target",
                                cell.targetId().orElse(0)))));
        frame.food()
                .forEach(base -> json.add(
                        "food",
                        new TreeMap<>(Map.of(
                                "id",
                                base.id(),
                                "x",
                                base.x(),
                                "y",
                                base.y(),
                                "radius",
                                base.radius(),
                                "amount",
                                base.amount(),
                                "seats",
                                base.seats(),
                                "taken",
                                base.seatsTaken()))));
        frame.events()
                .forEach(event -> json.add(
                        "events",
                        new TreeMap<>(Map.of(
                                "kind",
                                event.kind(),
                                "id",
                                event.id(),
                                "other",
                                event.otherId(),
                                "x",
                                event.x(),
                                "y",
                                event.y(),
                                "amount",
                                event.amount()))));
        return DocumentWriter.toCompactJson(json.toNode());
    }

    private static int deflatedSize(byte[] bytes) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return deflated.size();
    }
}
