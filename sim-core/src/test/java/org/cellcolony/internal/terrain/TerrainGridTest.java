package org.cellcolony.internal.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cellcolony.internal.terrain.RandomTerrain.star;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.internal.physics.Rays;
import org.cellcolony.internal.terrain.Outline.Point;
import org.cellcolony.internal.util.IntList;
import org.junit.jupiter.api.Test;

/** The quick ways to find pieces and to link a lattice give what brute force gives. */
class TerrainGridTest {
    private static final double SIDE = RandomTerrain.SIDE;

    /** Half of the points lie on the edges and corners of tiles. */
    private static double[] points(SplittableRandom random) {
        double[] at = random.doubles(4, 0, SIDE)
                .map(value -> random.nextBoolean() ? value : 10 * Math.rint(value / 10))
                .toArray();
        double length = new double[] {0, 0.01, 0.1, 1}[random.nextInt(4)];
        return new double[] {at[0], at[1], at[0] + length * (at[2] - at[0]), at[1] + length * (at[3] - at[1])};
    }

    @Property(tries = 30, seed = "41")
    void aSegmentIsClearIfItIsOfEveryPiece(@ForAll long seed) {
        TerrainGrid terrain = RandomTerrain.of(seed);
        SplittableRandom random = new SplittableRandom(seed);
        for (int probe = 0; probe < 2000; probe++) {
            double[] at = points(random);
            double margin = new double[] {0, 10, random.nextDouble(30)}[random.nextInt(3)];
            assertThat(terrain.isClear(at[0], at[1], at[2], at[3], margin))
                    .isEqualTo(terrain.pieces.stream()
                            .noneMatch(piece -> piece.isNear(at[0], at[1], at[2], at[3], margin)));
        }
    }

    @Property(tries = 20, seed = "42")
    void aRayEndsAtTheFirstPiece(@ForAll long seed) {
        TerrainGrid terrain = RandomTerrain.of(seed);
        SplittableRandom random = new SplittableRandom(seed);
        Rays rays = new Rays(terrain);
        for (int probe = 0; probe < 300; probe++) {
            double[] at = random.doubles(4, 0, SIDE).toArray();
            double hit = rays.firstHit(at[0], at[1], at[2], at[3]);
            DoublePredicate isClearUpTo = share -> terrain.pieces.stream()
                    .noneMatch(piece -> piece.isNear(
                            at[0], at[1], at[0] + share * (at[2] - at[0]), at[1] + share * (at[3] - at[1]), 0));

            assertThat(hit < 1e-3 || isClearUpTo.test(Math.min(1, hit - 1e-3))).isTrue();
            assertThat(hit > 1 || !isClearUpTo.test(hit + 1e-3)).isTrue();
            assertThat(rays.isOpen(at[0], at[1], at[2], at[3])).isEqualTo(hit > 1);
        }
    }

    @Test
    void theLastTileThatStoppedARayRulesOutOnlyRaysThatAreStopped() {
        SplittableRandom random = new SplittableRandom(46);
        List<Ground> tiles =
                Stream.generate(() -> RandomTerrain.tile(random)).limit(400).toList();
        Rays rays = new Rays(new TerrainGrid(SIDE, SIDE, List.of(), 20, tiles));
        assertThat(rays.crossesLastTile(0, 0, 0, 0)).isFalse();
        int ruledOut = 0;
        for (int probe = 0; probe < 50_000; probe++) {
            double[] at = points(random);
            boolean isRuledOut = rays.crossesLastTile(at[0], at[1], at[2], at[3]);
            assertThat(rays.isOpen(at[0], at[1], at[2], at[3]) && isRuledOut).isFalse();
            ruledOut += isRuledOut ? 1 : 0;
        }
        assertThat(ruledOut).isGreaterThan(100);
    }

    @Test
    void aBoardGivesTheBitsOfItsTilesInARange() {
        TileBoards boards =
                new TileBoards(new TerrainGrid(SIDE, SIDE, List.of(), 10, Collections.nCopies(1600, Ground.OPEN)));
        SplittableRandom random = new SplittableRandom(47);
        for (int probe = 0; probe < 2000; probe++) {
            int[] columns = random.ints(2, 0, 40).sorted().toArray();
            int[] rows = random.ints(2, 0, 40).sorted().toArray();
            int board = boards.boardOf(random.nextInt(40), random.nextInt(40));
            long expected = 0;
            for (int row = rows[0]; row <= rows[1]; row++) {
                for (int column = columns[0]; column <= columns[1]; column++) {
                    expected |= boards.boardOf(column, row) == board ? 1L << TileBoards.bitOf(column, row) : 0;
                }
            }
            assertThat(boards.tilesWithin(board, columns[0], rows[0], columns[1], rows[1]))
                    .isEqualTo(expected);
        }
    }

    @Test
    void latticesAreDroppedByTheirSizeAndNotByTheirNumber() {
        TerrainGrid terrain = new TerrainGrid(
                SIDE,
                SIDE,
                List.of(Outline.rectangle(0, 0, 10, 10), Outline.rectangle(390, 390, SIDE, SIDE)),
                0,
                List.of());
        Lattice first = terrain.latticeFor(5);

        IntStream.range(6, 46).forEach(terrain::latticeFor);
        assertThat(terrain.latticeFor(5)).isSameAs(first);

        IntStream.range(1, 41).forEach(step -> terrain.latticeFor(0.01 * step));
        assertThat(terrain.latticeFor(5)).isNotSameAs(first);
    }

    @Property(tries = 20, seed = "45")
    void eachPieceNearAPointIsListedOnce(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        TerrainGrid terrain = seed % 2 == 0
                ? RandomTerrain.of(seed)
                : new TerrainGrid(SIDE, SIDE, List.of(star(200, 200, 500, random)), 0, List.of());
        for (int probe = 0; probe < 40; probe++) {
            double x = random.nextDouble(SIDE);
            double y = random.nextDouble(SIDE);
            double reach = random.nextDouble(60);
            IntList found = new IntList();
            terrain.addPiecesNear(x, y, reach, found);

            assertThat(found.stream().sorted().toArray())
                    .isEqualTo(IntStream.range(0, terrain.pieces.size())
                            .filter(piece ->
                                    terrain.pieces.get(piece).bounds().meets(new Box(x, y, x, y).grownBy(reach)))
                            .toArray());
        }
    }

    @Property(tries = 20, seed = "43")
    void aLatticeLinksJustTheNodesThatADiscCanWalkBetween(@ForAll long seed) {
        TerrainGrid terrain = RandomTerrain.of(seed);
        assertLinkedAsByBruteForce(terrain, terrain.latticeFor(new SplittableRandom(seed).nextDouble(5, 25)));
    }

    @Property(tries = 12, seed = "47")
    void anEditedTerrainHasTheLatticeAndTheHorizonsOfOneThatIsMadeAnew(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        TerrainGrid terrain = RandomTerrain.of(seed);
        for (int edit = 0; edit < 6; edit++) {
            List<Outline> walls = new ArrayList<>(terrain.outlines);
            List<Ground> tiles = new ArrayList<>(terrain.tiles());
            if (!tiles.isEmpty() && random.nextBoolean()) {
                tiles.set(random.nextInt(tiles.size()), RandomTerrain.tile(random));
            } else if (random.nextBoolean()) {
                walls.remove(random.nextInt(walls.size()));
            } else {
                walls.add(RandomTerrain.wall(edit, random));
            }
            terrain = terrain.edited(SIDE, SIDE, walls, tiles);
            // Some edits follow each other with no use between.
            if (edit % 3 != 1) {
                assertThat(describe(terrain))
                        .isEqualTo(describe(new TerrainGrid(SIDE, SIDE, walls, terrain.tileSize, tiles)));
            }
        }
    }

    private static List<Integer> describe(TerrainGrid terrain) {
        List<Integer> facts = new ArrayList<>();
        Lattice lattice = terrain.latticeFor(4);
        for (int number = 0; number < lattice.blockCount(); number++) {
            LatticeBlock block = lattice.block(number);
            facts.add(IntStream.range(0, LatticeBlock.PLACES)
                    .map(place -> Objects.hash(block.links(place), block.linkCost(place, 1), block.isNearWall(place)))
                    .reduce(0, (hash, fact) -> 31 * hash + fact));
        }
        Horizons horizons = terrain.horizonsFor(70);
        for (int tile = 0; horizons != null && tile < 400; tile++) {
            facts.add(Arrays.hashCode(horizons.from(tile % 20, tile / 20)));
        }
        return facts;
    }

    @Test
    void anEditRedoesOnlyTheBlocksNearItAndEqualTerrainsAreOne() {
        List<Outline> walls = IntStream.range(0, 20)
                .mapToObj(wall -> new Outline(List.of(new Point(97 * wall, 61 * wall)), 30))
                .toList();
        TerrainGrid terrain = TerrainGrid.of(2000, 2000, walls, 0, List.of());
        Lattice before = terrain.latticeFor(5);
        Lattice after =
                terrain.edited(2000, 2000, walls.subList(0, 19), List.of()).latticeFor(5);

        assertThat(IntStream.range(0, before.blockCount())
                        .filter(block -> !before.block(block).equals(after.block(block)))
                        .count())
                .isBetween(1L, 9L);
        assertThat(TerrainGrid.of(2000, 2000, new ArrayList<>(walls), 0, List.of()))
                .isSameAs(terrain);
        assertThat(TerrainGrid.of(2000, 2001, walls, 0, List.of())).isNotEqualTo(terrain);
    }

    private static void assertLinkedAsByBruteForce(TerrainGrid terrain, Lattice lattice) {
        for (int block = 0; block < lattice.blockCount(); block++) {
            for (int place = 0; place < LatticeBlock.PLACES; place++) {
                assertThat(lattice.block(block).links(place)).isEqualTo(linksOf(terrain, lattice, block, place));
            }
        }
    }

    private static int linksOf(TerrainGrid terrain, Lattice lattice, int block, int place) {
        double clearance = Lattice.CLEARANCE * lattice.radius;
        int links = 0;
        for (int direction = 0; direction < LatticeBlock.DIRECTIONS; direction++) {
            int column = LatticeBlock.columnOf(place) + LatticeBlock.COLUMN_STEP[direction];
            int row = LatticeBlock.rowOf(place) + LatticeBlock.ROW_STEP[direction];
            int from = lattice.nodeAt(block, place);
            int to = lattice.nodeAt(block, LatticeBlock.neighbour(place, direction));
            double[] ends = {lattice.x(from), lattice.y(from), lattice.x(to), lattice.y(to)};
            if (IntStream.of(column, row).allMatch(at -> at >= 0 && at <= LatticeBlock.SIDE)
                    && Arrays.stream(ends).allMatch(at -> at >= clearance && at <= SIDE - clearance)
                    && terrain.isClear(ends[0], ends[1], ends[2], ends[3], clearance)) {
                links |= 1 << direction;
            }
        }
        return links;
    }

    @Test
    void thousandsOfLargeWallsMayOverlap() {
        List<Outline> walls = IntStream.range(0, 2000)
                .mapToObj(wall -> Outline.rectangle(100 + wall / 20.0, 100, 1900, 1900))
                .toList();
        TerrainGrid terrain = new TerrainGrid(2000, 2000, walls, 0, List.of());

        assertThat(List.of(terrain.isWall(99.99, 500), terrain.isWall(100.01, 500)))
                .containsExactly(false, true);
        Lattice lattice = terrain.latticeFor(5);
        assertThat(lattice.areJoined(lattice.nodeNear(50, 50), lattice.nodeNear(1950, 1950)))
                .isTrue();
    }

    /** The order of the pieces reaches the physics. So the number changes only with the version of the rules. */
    @Test
    void polygonsAreAlwaysCutUpAlike() {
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
        assertThat(hash).isEqualTo(2_147_022_436);
    }

    @Test
    void aRunOfTilesIsThePieceThatItsOutlineGives() {
        assertThat(Piece.rectangle(0.3, 0.6, 2.1, 0.9))
                .usingRecursiveComparison()
                .isEqualTo(Outline.rectangle(0.3, 0.6, 2.1, 0.9).pieces().get(0));
    }
}
