package org.cellcolony;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random level, with geometry and a shortest-path search of its own that share no code with the library's. */
record Level(ScenarioBuilder scenario, double side, List<double[]> polygons, List<double[]> circles) {
    static Level ofTiles(SplittableRandom random) {
        int tiles = random.nextInt(5, 11);
        double size = random.nextDouble(14, 60);
        List<String> rows = randomRows(random, tiles, random.nextDouble(0.1, 0.4));
        List<double[]> polygons = new ArrayList<>();
        for (int row = 0; row < tiles; row++) {
            for (int column = 0; column < tiles; column++) {
                if (rows.get(row).charAt(column) == '#') {
                    polygons.add(box(column * size, row * size, size, size));
                }
            }
        }
        return new Level(Scenario.builder(TileMap.of(size, rows)), tiles * size, polygons, List.of());
    }

    static List<String> randomRows(SplittableRandom random, int tiles, double shareOfWalls) {
        return Stream.generate(() -> Stream.generate(() -> random.nextDouble() < shareOfWalls ? "#" : ".")
                        .limit(tiles)
                        .collect(Collectors.joining()))
                .limit(tiles)
                .toList();
    }

    /** Thin and thick rectangles, circles, and star-shaped polygons, which are mostly concave. */
    static Level ofShapes(SplittableRandom random) {
        Level level = new Level(Scenario.builder(500, 500), 500, new ArrayList<>(), new ArrayList<>());
        for (int wall = random.nextInt(2, 9); wall > 0; wall--) {
            double x = random.nextDouble(500);
            double y = random.nextDouble(500);
            double length = random.nextDouble(20, 400);
            double thickness = random.nextBoolean() ? 0.1 : 30;
            switch (random.nextInt(4)) {
                case 0 -> level.polygons.add(box(x - 100, y, length, thickness));
                case 1 -> level.polygons.add(box(x, y - 100, thickness, length));
                case 2 -> level.circles.add(new double[] {x, y, length / 5});
                default -> level.polygons.add(star(x, y, random));
            }
        }
        level.polygons.forEach(polygon -> level.scenario.walls(Wall.polygon(polygon)));
        level.circles.forEach(circle -> level.scenario.walls(Wall.circle(circle[0], circle[1], circle[2])));
        return level;
    }

    private static double[] box(double x, double y, double width, double height) {
        return new double[] {x, y, x + width, y, x + width, y + height, x, y + height};
    }

    private static double[] star(double x, double y, SplittableRandom random) {
        int corners = random.nextInt(3, 14);
        double turn = (random.nextBoolean() ? 2 : -2) * Math.PI / corners;
        double[] points = new double[2 * corners];
        for (int corner = 0; corner < corners; corner++) {
            double reach = random.nextDouble(20, 110);
            points[2 * corner] = x + reach * Math.cos(corner * turn);
            points[2 * corner + 1] = y + reach * Math.sin(corner * turn);
        }
        return points;
    }

    boolean contains(double x, double y) {
        return circles.stream().anyMatch(circle -> Point2D.distance(x, y, circle[0], circle[1]) < circle[2])
                || polygons.stream().anyMatch(polygon -> {
                    Path2D path = new Path2D.Double();
                    path.moveTo(polygon[0], polygon[1]);
                    IntStream.range(1, polygon.length / 2)
                            .forEach(corner -> path.lineTo(polygon[2 * corner], polygon[2 * corner + 1]));
                    return path.contains(x, y);
                });
    }

    /** Whether a segment keeps more than the margin from the rim of every wall. */
    boolean isClear(Point2D from, Point2D to, double margin) {
        Line2D way = new Line2D.Double(from, to);
        for (double[] polygon : polygons) {
            for (int at = 0; at < polygon.length; at += 2) {
                Line2D edge = new Line2D.Double(
                        polygon[at],
                        polygon[at + 1],
                        polygon[(at + 2) % polygon.length],
                        polygon[(at + 3) % polygon.length]);
                boolean isPoint = from.equals(to);
                if (edge.ptSegDist(from) <= margin
                        || (!isPoint
                                && (edge.ptSegDist(to) <= margin
                                        || edge.intersectsLine(way)
                                        || way.ptSegDist(edge.getP1()) <= margin))) {
                    return false;
                }
            }
        }
        return circles.stream()
                .allMatch(circle ->
                        (from.equals(to) ? from.distance(circle[0], circle[1]) : way.ptSegDist(circle[0], circle[1]))
                                > circle[2] + margin);
    }

    boolean fits(Point2D point, double radius) {
        return Math.min(point.getX(), point.getY()) >= radius
                && Math.max(point.getX(), point.getY()) <= side - radius
                && isClear(point, point, radius)
                && !contains(point.getX(), point.getY());
    }

    Optional<Point2D> openPoint(SplittableRandom random, double radius) {
        return Stream.<Point2D>generate(() -> new Point2D.Double(random.nextDouble(side), random.nextDouble(side)))
                .limit(200)
                .filter(point -> fits(point, radius))
                .findFirst();
    }

    /** Dijkstra over a visibility graph of points around every corner and circle. Infinity if there is no way. */
    double shortestWay(Point2D from, Point2D to, double radius) {
        List<Point2D> points = new ArrayList<>(List.of(from, to));
        polygons.forEach(polygon -> IntStream.range(0, polygon.length / 2)
                .forEach(corner -> addRing(points, polygon[2 * corner], polygon[2 * corner + 1], 0, radius)));
        circles.forEach(circle -> addRing(points, circle[0], circle[1], circle[2], radius));
        double[] way = new double[points.size()];
        boolean[] isDone = new boolean[points.size()];
        Arrays.fill(way, 1, way.length, Double.POSITIVE_INFINITY);
        while (!isDone[1]) {
            int next = IntStream.range(0, way.length)
                    .filter(index -> !isDone[index])
                    .boxed()
                    .min(Comparator.comparingDouble(index -> way[index]))
                    .orElseThrow();
            isDone[next] = true;
            for (int other = 0; other < way.length; other++) {
                double through = way[next] + points.get(next).distance(points.get(other));
                if (through < way[other] && isClear(points.get(next), points.get(other), radius)) {
                    way[other] = through;
                }
            }
        }
        return way[1];
    }

    private void addRing(List<Point2D> points, double x, double y, double wallRadius, double radius) {
        int count = wallRadius > 0 ? 64 : 16;
        double reach = 1.001 * (wallRadius + radius) / Math.cos(Math.PI / count);
        IntStream.range(0, count)
                .mapToObj(step -> new Point2D.Double(
                        x + reach * Math.cos(2 * Math.PI * step / count),
                        y + reach * Math.sin(2 * Math.PI * step / count)))
                .filter(point -> !points.contains(point) && fits(point, radius))
                .forEach(points::add);
    }
}
