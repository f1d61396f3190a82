package org.cellcolony.internal.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.terrain.Outline.Point;
import org.cellcolony.internal.util.IntList;
import org.junit.jupiter.api.Test;

/** The quick ways to file pieces and to link a lattice give what brute force gives, in bounded memory. */
class TerrainGridTest {
    private static final double SIDE = 400;

    private static TerrainGrid randomTerrain(long seed, int mostEntries) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Outline> walls = new ArrayList<>();
        for (int wall = 0; wall < 8; wall++) {
            double x = 5 * random.nextInt(-10, 90);
            double y = 5 * random.nextInt(-10, 90);
            double size = 5 * random.nextInt(1, 30);
            double rise = random.nextDouble(-300, 300);
            walls.add(
                    switch (wall % 4) {
                        case 0 -> Outline.rectangle(x, y, x + size, y + 20);
                        case 1 -> new Outline(List.of(new Point(x, y)), size / 3);
                        case 2 ->
                            new Outline(
                                    List.of(new Point(x, y), new Point(x + size, y + rise), new Point(x, y + 0.1)), 0);
                        default -> star(x, y, 12, random);
                    });
        }
        List<Ground> tiles = IntStream.range(0, random.nextBoolean() ? 0 : 400)
                .mapToObj(tile -> random.nextInt(8) == 0 ? Ground.WALL : Ground.OPEN)
                .toList();
        return new TerrainGrid(SIDE, SIDE, walls, tiles.isEmpty() ? 0 : 20, tiles, mostEntries);
    }

    private static Outline star(double x, double y, int corners, SplittableRandom random) {
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < corners; corner++) {
            double reach = random.nextDouble(15, 60);
            double angle = 2 * Math.PI * corner / corners;
            points.add(new Point(x + reach * StrictMath.cos(angle), y + reach * StrictMath.sin(angle)));
        }
        return new Outline(points, 0);
    }

    private static List<Integer> piecesIn(TerrainGrid terrain, int bucket) {
        return IntStream.range(0, terrain.pieceCount(bucket))
                .mapToObj(index -> terrain.pieceIn(bucket, index))
                .toList();
    }

    @Property(tries = 12, seed = "41")
    void aBucketListsThePiecesNearItsCentre(@ForAll long seed) {
        TerrainGrid terrain = randomTerrain(seed, PieceIndex.MOST_ENTRIES);
        List<List<Integer>> expected = new ArrayList<>();
        IntStream.range(0, terrain.columns * terrain.rows).forEach(bucket -> expected.add(new ArrayList<>()));
        double size = terrain.bucketSize;
        for (int number = 0; number < terrain.pieces.size(); number++) {
            Piece piece = terrain.pieces.get(number);
            double inset = number < terrain.outlinePieces ? 0 : size / 2;
            for (int row = terrain.row(piece.minY + inset); row <= terrain.row(piece.maxY - inset); row++) {
                for (int column = terrain.column(piece.minX + inset);
                        column <= terrain.column(piece.maxX - inset);
                        column++) {
                    if (piece.distanceTo((column + 0.5) * size, (row + 0.5) * size) < size) {
                        expected.get(row * terrain.columns + column).add(number);
                    }
                }
            }
        }
        assertThat(IntStream.range(0, expected.size())
                        .filter(bucket -> !piecesIn(terrain, bucket).equals(expected.get(bucket))))
                .isEmpty();
    }

    @Property(tries = 20, seed = "42")
    void bucketsThatShareTheirListsGiveTheSameAnswers(@ForAll long seed) {
        TerrainGrid fine = randomTerrain(seed, PieceIndex.MOST_ENTRIES);
        TerrainGrid coarse = randomTerrain(seed, 100);
        assertThat(IntStream.range(0, fine.columns * fine.rows))
                .allMatch(bucket -> fine.contents(bucket) == coarse.contents(bucket))
                .anyMatch(bucket -> fine.pieceCount(bucket) < coarse.pieceCount(bucket));
        SplittableRandom random = new SplittableRandom(seed);
        Rays fineRays = new Rays(fine);
        Rays coarseRays = new Rays(coarse);
        for (int probe = 0; probe < 300; probe++) {
            double[] at = random.doubles(4, 10, SIDE - 10).toArray();
            double margin = random.nextDouble(10);
            assertThat(coarse.isClear(at[0], at[1], at[0], at[1], margin))
                    .isEqualTo(fine.isClear(at[0], at[1], at[0], at[1], margin));
            assertThat(coarse.isClear(at[0], at[1], at[2], at[3], margin))
                    .isEqualTo(fine.isClear(at[0], at[1], at[2], at[3], margin));
            assertThat(Math.min(2, coarseRays.firstHit(at[0], at[1], at[2], at[3])))
                    .isCloseTo(Math.min(2, fineRays.firstHit(at[0], at[1], at[2], at[3])), within(1e-3));
        }
    }

    @Property(tries = 20, seed = "45")
    void piecesNearAPointComeBucketByBucketHoweverTheyAreFiled(@ForAll long seed) {
        TerrainGrid fine = randomTerrain(seed, PieceIndex.MOST_ENTRIES);
        TerrainGrid coarse = randomTerrain(seed, 100);
        SplittableRandom random = new SplittableRandom(seed);
        for (int probe = 0; probe < 40; probe++) {
            double x = random.nextDouble(SIDE);
            double y = random.nextDouble(SIDE);
            double reach = random.nextDouble(60);
            assertThat(List.of(piecesNear(fine, x, y, reach), piecesNear(coarse, x, y, reach)))
                    .containsOnly(bucketByBucket(fine, x, y, reach));
        }
    }

    @Test
    void hundredsOfPiecesNearAPointKeepThatOrder() {
        TerrainGrid terrain =
                new TerrainGrid(SIDE, SIDE, List.of(star(200, 200, 500, new SplittableRandom(46))), 0, List.of());
        assertThat(piecesNear(terrain, 210, 190, 40))
                .hasSizeGreaterThan(300)
                .isEqualTo(bucketByBucket(terrain, 210, 190, 40));
    }

    private static List<Integer> piecesNear(TerrainGrid terrain, double x, double y, double reach) {
        IntList found = new IntList();
        terrain.addPiecesNear(x, y, reach, found);
        return IntStream.range(0, found.size()).mapToObj(found::get).toList();
    }

    private static List<Integer> bucketByBucket(TerrainGrid terrain, double x, double y, double reach) {
        return IntStream.rangeClosed(terrain.row(y - reach), terrain.row(y + reach))
                .flatMap(row -> IntStream.rangeClosed(terrain.column(x - reach), terrain.column(x + reach))
                        .map(column -> row * terrain.columns + column))
                .boxed()
                .flatMap(bucket -> piecesIn(terrain, bucket).stream())
                .distinct()
                .filter(number -> terrain.pieces.get(number).mayTouch(x - reach, y - reach, x + reach, y + reach))
                .toList();
    }

    @Property(tries = 20, seed = "43")
    void aLatticeLinksJustTheNodesThatADiscCanWalkBetween(@ForAll long seed) {
        TerrainGrid terrain = randomTerrain(seed, PieceIndex.MOST_ENTRIES);
        Lattice lattice = terrain.latticeFor(new SplittableRandom(seed).nextDouble(5, 25));
        assertThat(IntStream.range(0, lattice.size())
                        .filter(node -> lattice.links(node) != linksOf(terrain, lattice, node)))
                .isEmpty();
    }

    private static int linksOf(TerrainGrid terrain, Lattice lattice, int node) {
        double clearance = Lattice.CLEARANCE * lattice.radius;
        int links = 0;
        for (int direction = 0; direction < Lattice.DIRECTIONS; direction++) {
            double x = lattice.x(node);
            double y = lattice.y(node);
            double toX = x + Lattice.columnStep(direction) * lattice.spacing;
            double toY = y + Lattice.rowStep(direction) * lattice.spacing;
            if (Arrays.stream(new double[] {x, y, toX, toY}).allMatch(at -> at >= clearance && at <= SIDE - clearance)
                    && terrain.isClear(x, y, toX, toY, clearance)) {
                links |= 1 << direction;
            }
        }
        return links;
    }

    @Test
    void thousandsOfLargeWallsFitTheBudget() {
        List<Outline> walls = IntStream.range(0, 2000)
                .mapToObj(wall -> Outline.rectangle(100 + wall / 20.0, 100, 1900, 1900))
                .toList();
        TerrainGrid terrain = new TerrainGrid(2000, 2000, walls, 0, List.of());
        assertThat(new PieceIndex(terrain.pieces, 2000, terrain.bucketSize, 256, 256, PieceIndex.MOST_ENTRIES)
                        .filed
                        .length)
                .isBetween(2000, PieceIndex.MOST_ENTRIES);
        assertThat(List.of(terrain.isWall(99.99, 500), terrain.isWall(100.01, 500)))
                .containsExactly(false, true);
        Lattice lattice = terrain.latticeFor(5);
        assertThat(lattice.areJoined(lattice.nodeNear(50, 50), lattice.nodeNear(1950, 1950)))
                .isTrue();
    }

    /** The order of the pieces reaches the physics. The number comes from release 0.1.0. */
    @Test
    void polygonsAreCutUpAsInTheRelease() {
        SplittableRandom random = new SplittableRandom(44);
        List<Point> spiral = new ArrayList<>();
        for (int step = 0; step < 400; step++) {
            double angle = 0.1 * Math.min(step, 399 - step);
            double reach = 20 + 3 * angle + (step < 200 ? 6 : 0);
            spiral.add(new Point(reach * StrictMath.cos(angle), reach * StrictMath.sin(angle)));
        }
        List<Point> comb = new ArrayList<>(List.of(new Point(40, -5), new Point(0, -5), new Point(0, -5)));
        IntStream.rangeClosed(0, 40).forEach(x -> comb.add(new Point(x, x % 5 == 2 ? 9 : 0)));
        int hash = 0;
        for (List<Point> points : List.of(star(0, 0, 300, random).points(), spiral, comb)) {
            List<Point> reversed = new ArrayList<>(points);
            Collections.reverse(reversed);
            for (List<Point> ring : List.of(points, reversed)) {
                assertThat(new Outline(ring, 0).flaw()).isEmpty();
                for (Piece piece : new Outline(ring, 0).pieces()) {
                    hash = 31 * hash
                            + Arrays.deepHashCode(new double[][] {piece.x, piece.y, piece.normalX, piece.normalY});
                }
            }
        }
        assertThat(hash).isEqualTo(203_965_486);
    }

    @Test
    void aRunOfTilesIsThePieceThatItsOutlineGives() {
        assertThat(Piece.rectangle(0.3, 0.6, 2.1, 0.9))
                .usingRecursiveComparison()
                .isEqualTo(Outline.rectangle(0.3, 0.6, 2.1, 0.9).pieces().get(0));
    }
}
