package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.cellcolony.Fixtures.playedBy;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TerrainEditTest {
    @ParameterizedTest
    @EnumSource(Physics.class)
    void aWallAcrossThePathReroutesTheWalkers(Physics physics) {
        World world = Walks.world(Scenario.builder(1000, 1000), physics);
        List<Cell> walkers = IntStream.range(0, 5)
                .mapToObj(index -> Walks.addWalker(world, 100, 440 + 30 * index, 900, 440 + 30 * index))
                .toList();
        world.advance(2);
        World fork = world.fork();

        world.edit(Edit.addWall(Wall.rectangle(500, 200, 20, 600)));
        double seconds = Walks.finishMoves(
                world,
                30,
                () -> assertThat(walkers).noneMatch(cell -> world.terrain().isWall(cell.x(), cell.y())));

        assertThat(walkers).allMatch(cell -> cell.x() > 890);
        // From x = 240, round an end 300 to the side, is 900 for the middle one; straight on it is 660.
        assertThat(seconds).isBetween(2 + 890 / 70.0, 2 + 1.1 * 900 / 70);
        assertThat(Walks.finishMoves(fork, 30)).isCloseTo(795 / 70.0, within(0.2));
        assertThat(fork.terrain().walls()).isEmpty();
    }

    @Test
    void aWallHidesWhatIsBehindItUntilItIsTakenDown() {
        Policy watching = (cell, next) -> next.remember(0, cell.nearestEnemy() == null ? 0 : 1);
        World world = playedBy(watching, Worlds.plain("")).build();
        Cell red = world.addCell("red", 400, 500);
        Cell blue = world.addCell("blue", 600, 500);

        world.edit(Edit.addWall(Wall.circle(500, 500, 30)));
        world.step();
        assertThat(red.memory(0)).isZero();
        assertThat(red.sees(blue)).isFalse();
        assertThat(world.frame().seenBy("red").population()).isOne();

        assertThat(List.of(world.edit(Edit.removeWall(1, 1)), world.edit(Edit.removeWall(500, 500))))
                .containsExactly(0, 1);
        world.step();
        assertThat(red.memory(0)).isOne();
        assertThat(world.frame().seenBy("red").population()).isEqualTo(2);
    }

    @Property(tries = 40, seed = "3")
    void aWallTrapsNoCellInsideItself(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Level level = Level.ofShapes(random);
        World world = Walks.world(Scenario.builder(500, 500).seed(seed), Physics.FAST);
        world.edit(Edit.addCell("red", Cell.scattered(150)));

        level.polygons().forEach(polygon -> world.edit(Edit.addWall(Wall.polygon(polygon))));
        level.circles().forEach(circle -> world.edit(Edit.addWall(Wall.circle(circle[0], circle[1], circle[2]))));

        assertThat(world.cells())
                .hasSize(150)
                .allMatch(cell -> level.fits(new Point2D.Double(cell.x(), cell.y()), 4.85));
    }

    @Test
    void aCellIsNotPushedThroughAnOlderWallAndAFlyerStaysUntilItLands() {
        World world = Worlds.idle("walls: [{x: 500, y: 0, width: 2, height: 1000}]");
        Cell walker = world.addCell("red", 490, 500);
        Cell flyer = world.addCell("red", 450, 300);
        world.edit(Edit.setTrait(Selection.ids(flyer.id()), Trait.FLIGHT, 1));

        world.edit(Edit.addWall(Wall.rectangle(400, 0, 101, 1000)));
        assertThat(walker.x()).isBetween(390.0, 395.1);
        assertThat(flyer.x()).isEqualTo(450);

        world.edit(Edit.setTrait(Selection.all(), Trait.FLIGHT, 0));
        assertThat(world.terrain().isWall(flyer.x(), flyer.y())).isFalse();
    }

    @Test
    void aTileOpensADoorAndTurnsToThorns() {
        World world = Walks.world(Scenario.builder(TileMap.of(50, List.of("..#..", "..#..", "..#.."))), Physics.FAST);
        Cell cell = Walks.addWalker(world, 25, 75, 225, 75);
        world.advance(1);
        assertThat(cell.x()).isEqualTo(25);

        assertThat(world.edit(Edit.setTile(125, 75, Tile.ground().damage(7)))).isOne();
        assertThat(world.edit(Edit.setTiles(100, 0, 150, 50, Tile.wall()))).isZero();
        world.submit(Selection.all().moveTo(225, 75));
        Walks.finishMoves(world, 6);

        assertThat(cell.x()).isGreaterThan(219);
        assertThat(cell.health()).isCloseTo(35, within(0.1));
    }
}
