package org.cellcolony.internal.scenario;

import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.Outline;

/** Reads and writes one entry of {@code walls}. Its keys tell a rectangle from a circle and a polygon. */
public final class WallReader {
    private static final int MOST_CORNERS = 1000;

    /** A wall may stick out of the world. */
    private static final Range COORDINATE = Range.of(-1e6, 2e6);

    private static final Range SIZE = Range.of(0.001, 3e6);

    private WallReader() {}

    public static Optional<Outline> read(Section entry) {
        if (entry.has("points")) {
            return readPolygon(entry);
        }
        double x = entry.requireNumber("x", COORDINATE, 0);
        double y = entry.requireNumber("y", COORDINATE, 0);
        if (entry.has("radius")) {
            return Optional.of(new Outline(List.of(new Outline.Point(x, y)), entry.number("radius", SIZE, 1)));
        }
        return Optional.of(Outline.rectangle(
                x, y, x + entry.requireNumber("width", SIZE, 1), y + entry.requireNumber("height", SIZE, 1)));
    }

    private static Optional<Outline> readPolygon(Section entry) {
        List<Outline.Point> points =
                entry.get("points").orElseThrow().list(point -> point.numbers(COORDINATE, "x", "y")).stream()
                        .map(pair -> new Outline.Point(pair.get(0), pair.get(1)))
                        .toList();
        Outline polygon = new Outline(points, 0);
        Optional<String> flaw = points.size() > MOST_CORNERS
                ? Optional.of(points.size() + " points are over the limit of " + Words.grouped(MOST_CORNERS))
                : polygon.flaw();
        flaw.ifPresent(problem -> entry.reject("points", problem));
        return flaw.isPresent() ? Optional.empty() : Optional.of(polygon);
    }

    public static void write(Outline wall, Draft entry) {
        if (wall.points().size() == 1) {
            entry.set("x", wall.points().get(0).x());
            entry.set("y", wall.points().get(0).y());
            entry.set("radius", wall.radius());
        } else {
            wall.points().forEach(point -> entry.add("points", List.of(point.x(), point.y())));
        }
    }
}
